# Model-labelled: fragments that show each skill, and a near miss that does not.
picture-graphs:
  shows:
    - 'Sort the fruit into piles and make a tally for each: 5 apples, 3 pears and 2 plums. The apple pile has the most.'
    - '按形状分一分，再数一数填进表里：圆形4个，三角形6个，正方形3个，三角形最多。'
  does_not:
    - '小美画了一幅图画，她原有9支彩笔，借出2支，还剩7支。'
bar-graphs:
  shows:
    - 'The bar for dogs reaches 8 and the bar for cats reaches 5, so 3 more children chose dogs.'
    - '条形图中每格表示1人，喜欢跳绳的涂了7格，就是7人。'
  does_not:
    - 'Jo buys 8 granola bars and 5 pads of graph paper, 13 things in all.'
bar-charts-scaled:
  shows:
    - 'The key says that each star stands for 5 books, so the 4 stars in Monday''s row mean 20 books.'
    - '统计图的纵轴每格代表10人，四年级的直条高6格，就是60人。'
  does_not:
    - '图上每格表示1人，喜欢苹果的占4格，就是4人。'
line-graphs:
  shows:
    - 'The line on the graph climbs most steeply between 10 a.m. and noon, so that is when the temperature rose fastest.'
    - '从折线统计图看，3月到6月销量一直上升，7月开始下降。'
  does_not:
    - 'Draw a line 6 cm long on graph paper and add 3 cm to make it 9 cm.'
pie-charts:
  shows:
    - 'Walking takes up a 90° slice of the circle graph, a quarter of it, so 30 of the 120 pupils walk.'
    - '扇形统计图中整个圆表示全班人数，乒乓球占30%，有40×30%＝12（人）。'
  does_not:
    - '把一个圆形馅饼平均切成8块，吃了3块，就是吃了3/8。'
mean:
  shows:
    - 'Add the four scores and share the total equally: (7 + 9 + 6 + 10) ÷ 4 = 8 points a game.'
    - '平均每人收集（14＋12＋11＋15）÷4＝13（个）。'
  does_not:
    - 'The mean old giant took 7 of the 16 eggs, which means 9 are left.'
median-mode:
  shows:
    - 'In order the values are 3, 5, 5, 8, 12, so the middle one is 5 and the range is 12 − 3 = 9.'
    - '这组数据中23出现了4次，次数最多，所以众数是23。'
  does_not:
    - '观众数量上午是23人，下午是35人，一共58人。'
data-spread:
  shows:
    - 'The box runs from Q1 = 12 to Q3 = 20, so the middle half of the data spans 8 points.'
    - '两组的平均数相同，但甲组数据集中在78到82之间，乙组分散在60到100之间，甲组波动小。'
  does_not:
    - 'Spread jam on 12 slices and butter on 8, and you have 20 slices.'
histogram:
  shows:
    - 'Group the times into 0–9, 10–19 and 20–29 minutes. The frequencies are 4, 11 and 5, so the middle bar is the tallest.'
    - '取组距为5，列出频数分布表，155≤x＜160这一组的频数是12。'
  does_not:
    - '历史课本里有12幅图，数学课本里有5幅，一共17幅。'
weighted-mean:
  shows:
    - 'Tests count for 60% and homework for 40%, so the grade is 0.6 × 85 + 0.4 × 95 = 89.'
    - '三项成绩按2∶3∶5计算，(80×2＋90×3＋70×5)÷10＝78（分）。'
  does_not:
    - 'The mean weight of the three bags is (4 + 5 + 9) ÷ 3 = 6 kg.'
standard-deviation:
  shows:
    - 'The squared distances from the mean are 9, 1, 1 and 9, which average 5, so σ = √5.'
    - 's²＝[(8－7)²＋(6－7)²＋(7－7)²]/3＝2/3，甲的方差较小，成绩更稳定。'
  does_not:
    - '一袋盐的标准质量是500克，这袋重497克，和标准差3克。'
sampling:
  shows:
    - 'In the random sample 12 of 50 pupils cycle, so we expect about 24% of all 800, or 192.'
    - '随机抽查的200件中有4件次品，由此估计10000件产品中约有200件次品。'
  does_not:
    - 'The shop gave out 12 free samples on Monday and 15 on Tuesday, 27 in all.'
stratified-sampling:
  shows:
    - 'Juniors are 300 of the 1,000 students, so a stratified sample of 50 takes 15 of them, chosen at random.'
    - '共20个数据，20×75%＝15，所以第75百分位数是从小到大第15、16个数据的平均数。'
  does_not:
    - '书架分三层，从每层抽出2本书来擦，一共抽出6本。'
scatter-plots:
  shows:
    - 'Plot hours studied against marks: the dots cluster round a rising line, and that line suggests about 70 marks for 5 hours.'
    - '画出散点图，这些点大致分布在一条从左上到右下的直线附近，说明两个量负相关。'
  does_not:
    - 'Scatter 20 seeds on one plot and 15 on the other, 35 seeds in all.'
regression:
  shows:
    - 'Least squares gives ŷ = 2.1x + 4.3 with r = 0.96, a strong positive linear association.'
    - '回归直线过样本中心(4，5)，由b̂＝0.8得â＝5－0.8×4＝1.8。'
  does_not:
    - '香港1997年回归，到2007年正好是2007－1997＝10（年）。'
likelihood:
  shows:
    - 'The bag has many more red counters than blue, so red is more likely, and green is impossible.'
    - '转盘上黄色区域最大，指针停在黄色区域的可能性最大。'
  does_not:
    - 'You will likely find this easy: 8 red counters and 2 blue ones make 10.'
simple-probability:
  shows:
    - 'Three of the six faces are even, so P(even) = 3/6 = 1/2.'
    - '画树状图，共有4种等可能的结果，两次都是正面的只有1种，所以概率是1/4。'
  does_not:
    - '袋子里有3个红球和5个白球，红球个数占总数的3/8。'
event-algebra:
  shows:
    - 'P(A ∪ B) = 0.5 + 0.4 − 0.2 = 0.7, so the chance of neither is 1 − 0.7 = 0.3.'
    - '两人射击相互独立，都没命中的概率是0.2×0.3＝0.06，所以至少一人命中的概率是0.94。'
  does_not:
    - 'The student union ran 4 events and an independent club ran 3, so there were 7 events.'
conditional-probability:
  shows:
    - 'We know the student plays music, so look only at those 30. Of them 12 play sport, so the probability is 12/30 = 0.4.'
    - '已知第一天下雨，第二天也下雨的概率为P(B|A)＝P(AB)/P(A)＝0.3÷0.6＝0.5。'
  does_not:
    - '根据已知条件，袋中5个球里有2个红球，摸到红球的概率是2/5。'
probability-chain:
  shows:
    - 'P(positive) = 0.01 × 0.9 + 0.99 × 0.05 = 0.0585, so P(ill | positive) = 0.009/0.0585 ≈ 0.154.'
    - '由全概率公式，P(B)＝P(A₁)P(B|A₁)＋P(A₂)P(B|A₂)＝0.6×0.02＋0.4×0.05＝0.032。'
  does_not:
    - 'There are 8 marbles in total and 3 are green, so the probability of green is 3/8.'
counting-principle:
  shows:
    - 'Each of the 4 shirts goes with any of 3 pairs of trousers and 2 hats, so there are 4 × 3 × 2 = 24 outfits.'
    - '分两步：先选百位有9种选法，再选个位有5种，由分步乘法计数原理共9×5＝45种。'
  does_not:
    - '有4件上衣，每件3颗扣子，一共4×3＝12（颗）。'
permutations-combinations:
  shows:
    - 'Order does not matter, so there are $\binom{10}{3} = \frac{10!}{3!\,7!} = 120$ committees.'
    - '把甲、乙捆绑看成一个元素，共有$A_4^4A_2^2=48$种排法。'
  does_not:
    - 'The combination of the lock is 3, 5, 2, and those digits add up to 10!'
binomial-theorem:
  shows:
    - 'The $x^2$ term of $(1 + 2x)^5$ is $\binom{5}{2}(2x)^2 = 40x^2$.'
    - '(x＋1/x)⁶展开式的通项为$T_{r+1}=C_6^r x^{6-2r}$，令r＝3，得常数项20。'
  does_not:
    - '3x＋2有两项，是二项式，当x＝4时它的值是14。'
normal-distribution:
  shows:
    - 'z = (130 − 100)/15 = 2, and about 2.3% of the area under the bell curve lies beyond that.'
    - '因为X～N(3，σ²)，曲线关于x＝3对称，所以P(X＜1)＝P(X＞5)＝0.2。'
  does_not:
    - 'On a normal day the distribution centre sends out 130 parcels; today it sent 100, which is 30 fewer.'
statistical-inference:
  shows:
    - 'The 95% interval is 0.54 ± 1.96 × 0.016, about 0.51 to 0.57, so support is significantly above one half.'
    - 'χ²≈7.82＞6.635，依据α＝0.01的独立性检验，认为两者有关联。'
  does_not:
    - '小明的成绩显著提高，从70分升到92分，提高了22分。'
random-variables:
  shows:
    - 'E(X) = 0 × 0.5 + 10 × 0.3 + 20 × 0.2 = 7, so a ticket wins 7 dollars on average.'
    - 'X的可能取值为0，1，2，概率依次为1/4，1/2，1/4，所以数学期望E(X)＝1。'
  does_not:
    - 'We expected 20 guests but 17 came, so 3 were missing.'
