# What a question's wording says about it. How much each group counts is learned from the examples.
#
# `verbs` count where they give an order: at the head of a sentence or clause, or after words such
# as "can you". Their groups run from the lowest level to the highest. An English verb in -ise also
# stands for -ize. `phrases` are regular expressions, and count anywhere in the question.
verbs:
  remember: >-
    define list name state recall recite label match memorise repeat reproduce recognise quote cite
    spell enumerate mention locate record tabulate duplicate underline circle remember know retrieve
    copy count listen read highlight 列举 列出 说出 写出 默写 背诵 记住 识记 标出 名词解释 定义 回忆 填写
  point: identify select tell give indicate arrange order pick choose find 指出 找出 选出 给出 识别
  understand: >-
    explain describe summarise paraphrase restate retell interpret discuss outline translate
    clarify rephrase reword elaborate express report review exemplify understand comprehend
    generalise extend classify characterise annotate associate extrapolate recount narrate
    解释 说明 描述 概括 简述 阐述 阐明 复述 翻译 举例 归纳 总结 概述 理解 转述
  show: illustrate show draw sketch predict rewrite relate prepare change modify make write 画出 预测 编写
  apply: >-
    apply use calculate compute solve demonstrate implement employ utilise operate practise
    practice perform execute dramatise schedule convert determine estimate measure simplify
    factorise derive prove plot graph complete carry manipulate administer configure install
    simulate interview act transfer balance sort round add subtract multiply divide obtain trace
    model conduct adapt paint 计算 求出 试求 求解 运用 应用 利用 使用 演示 解方程 化简 证明 估算 配平 转换 操作
  analyze: >-
    analyse compare contrast differentiate distinguish discriminate examine investigate categorise
    infer deduce dissect deconstruct break separate diagram inspect debug troubleshoot diagnose
    detect explore correlate subdivide survey question probe scrutinise organise attribute
    experiment point deduct uncover 分析 比较 对比 区分 辨析 剖析 推断 探究 排查 辨别 鉴别
  evaluate: >-
    evaluate assess justify judge critique criticise appraise defend argue recommend rate rank
    prioritise debate weigh decide conclude support validate verify convince persuade dispute
    grade value comment advise refute score award 评价 评估 评判 评析 点评 论证 辩护 权衡 推荐 评述 鉴赏 评论
  create: >-
    design create compose invent develop devise formulate propose plan construct generate produce
    build imagine synthesise combine integrate compile draft hypothesise originate assemble
    redesign reorganise rearrange reconstruct revise suggest improve author choreograph conceive
    craft envision architect improvise pretend speculate incorporate
    设计 创作 发明 开发 制定 策划 构想 构思 构建 构造 创编 自编 续写 拟定 起草 提出 制作 改编 创建
phrases:
  bare-what: ['^(?:what|who) (?:is|are|was|were) (?:an? |the )?(?:[\w"''-]+ ?){1,5}\??$', '^什么(?:是|叫)']
  who-when: ['^(?:who|when|where|in (?:what|which) year)\b', '谁|哪一?年|哪里']
  what-is: ['^what (?:is|are|was|were)\b', '是什么|有哪些']
  term:
    - '\b(?:called|known as|termed|stands? for|refers? to|meant by|definition|name of|the term|unit of|located|made (?:\w+ )?of|consists? of|found in)\b|___'
    - '称为|叫做|名称|单位|史实|科学家|首先发现'
  how-many-kinds: ['\b(?:two|three|four|five|six|seven|main|different|common) (?:\w+ )?(?:types|kinds|parts|components|stages|steps|functions|features|elements)\b']
  why: ['\bwhy\b|\bbecause\b|\breasons?\b|\bexplain(?:s|ed)\b|\bdue to\b|\bsince\b', '为什么|原因|因为|目的']
  how-does: ['\bhow (?:does|do|is|are|did)\b|\bhow .{1,60} works?\b', '如何|怎样|原理']
  gist:
    - 'own words|main idea|\bsummary\b|\bexamples? of\b|\bthe (?:concept|idea|role|purpose|importance|significance|meaning) of\b|\bbest describes\b'
    - '自己的话|含义|意义|作用|主要内容'
  statement: ['\bstatements?\b|\b(?:is|are) (?:not )?(?:true|correct|false)\b', '(?:说法|叙述|表述|描述|判断).{0,3}(?:正确|错误)']
  two-statements: ['statement 1.*statement 2']
  numbered-claims: ['\bi\. .*\bii\. |\bmust be true\b', '①.*②|\b1.*2.*其中正确']
  exception: ['\bexcept\b|\bnot\b', '不属于|不正确|错误的']
  change:
    - '\b(?:increas|decreas|doubl|tripl|halv)(?:e|es|ed|ing)\b|\bwhat (?:would |will )?happens?\b|\bcompared (?:with|to)\b|\bmost likely\b'
    - '增大|减小|变为|变化|不变'
  process: ['过程中|先.{1,8}后|逐渐|则$']
  put-to-use:
    - '\bhow (?:would|could|can|might|will) (?:you|we|\w+(?: \w+){0,4} be) (?:use|appl|implement|solve|employ|utili|calculat|perform)'
    - '\bsteps (?:you|that you|to)\b|\bwould you (?:do|use|take|follow|approach)\b|\bshow how\b'
  how-would-you: ['\bhow (?:would|could|might|will|can) (?:you|we)\b']
  scenario: ['^(?:given|suppose|consider|imagine|assume|you are|you have|let|if)\b', '已知|假设|假如|若']
  amount:
    - '\bhow (?:many|much|far|long|fast|high)\b|\b(?:value|probability|sum|product|area|remainder) (?:of|that|when)\b'
    - '多少|约为|大小为|之比|等于'
  likeness:
    - '\bdiffer(?:s|ences?)?\b|\bsimilar(?:ities)?\b|\bcompares?\b|\bversus\b|\bvs\b|\bdistinction\b|\btrade-?offs?\b'
    - '异同|区别|差异'
  both-sides: ['advantages and disadvantages|pros and cons|strengths and (?:weaknesses|limitations)|benefits and (?:drawbacks|limitations)', '优缺点|利弊']
  inference:
    - '\b(?:infer(?:red)?|concluded|conclusions?|assumptions?|evidence|motives?|underlying|relationships? between|patterns?|suggests? that|consistent with|factors|fallac\w+|theme)\b'
    - '由此|可以得出|关系|假设|规律'
  opinion:
    - '\bdo you (?:agree|believe|think|feel|prefer)\b|\b(?:your|an) (?:opinion|view|position|choice|judge?ment|stance|decision|recommendations?)\b|\bto what extent\b|why or why not|for or against|\bcritically\b|^should\b|\bwould you (?:recommend|choose|prefer|rate|advise)\b'
    - '你认为|你是否|看法|观点|理由|该不该'
  merit:
    - '\b(?:effective(?:ness)?|suitab(?:le|ility)|valid(?:ity)?|credib\w+|reliab\w+|better|worth|fair(?:ness)?|appropriate(?:ness)?|convincing|justified|criteria|merits?|ethical|good or bad|right or wrong|best (?:choice|suited|way|method|option)|most important)\b'
    - '合理|可行|可信|优劣|恰当|最优|更好|更适合|可取'
  novelty:
    - '\b(?:a new|an original|a novel|your own(?! words)|an alternative|innovative|from scratch|come up with|make up|think of)\b'
    - '新的|新办法|一种新|你的假设|编一'
  composition: ['\b(?:write|make|prepare|tell) (?:an?|your) (?:\w+ ){0,2}(?:story|poem|song|essay|letter|play|script|ending|diary|speech|proposal|article|advertisement|dialogue|plan|poster)\b']
