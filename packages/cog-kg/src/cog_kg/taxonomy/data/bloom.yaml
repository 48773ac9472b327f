format_version: 1
id: bloom
name: {en: Bloom level, zh: 布鲁姆认知层次}
description:
  en: >-
    The kind of thinking that a question asks for, in the revised Bloom's taxonomy. The levels run
    from lowest to highest. Where a question asks for several, the highest counts.
  zh: 题目所要求的思维类型，依据修订版布鲁姆分类法。各层次由低到高排列；一道题涉及多个层次时，取最高的一个。
labels:
  - id: remember
    name: {en: Remember, zh: 记忆}
    definition:
      en: Recall or recognise a fact, term, definition or formula as it was taught.
      zh: 回忆或再认学过的事实、术语、定义或公式。
    aliases: [remembering, knowledge, recall, 识记, 记住, 回忆, 知道, 知识, 了解, 1, L1, C1, BT1, level 1]
    examples:
      - Name the three bones of the middle ear.
      - What is the SI unit of pressure?
      - 写出人体中耳三块听小骨的名称。
      - 压强的国际单位是什么？
  - id: understand
    name: {en: Understand, zh: 理解}
    definition:
      en: Explain, interpret, summarise, classify or give an example, or say what a principle implies.
      zh: 解释、阐明、概括、分类或举例，或说出某个原理意味着什么。
    aliases: [understanding, comprehension, comprehend, 领会, 领悟, 2, L2, C2, BT2, level 2]
    examples:
      - Explain in your own words why ice floats on water.
      - Which statement best describes what a catalyst does?
      - 用自己的话解释冰为什么浮在水面上。
      - 下列哪项最能说明催化剂的作用？
  - id: apply
    name: {en: Apply, zh: 应用}
    definition:
      en: Use a known rule or method in a given case, as in calculating, solving or demonstrating.
      zh: 在给定情境中运用已知的规则或方法，如计算、求解或演示。
    aliases: [applying, application, 运用, 3, L3, C3, BT3, level 3]
    examples:
      - A 3 kg trolley accelerates at 2 m/s². Calculate the net force on it.
      - Use the chain rule to differentiate sin(3x).
      - 质量为3 kg的小车加速度为2 m/s²，求它所受的合力。
      - 用链式法则求sin(3x)的导数。
  - id: analyze
    name: {en: Analyze, zh: 分析}
    definition:
      en: >-
        Break something into parts and work out how they relate: compare, find a cause or a fault,
        or infer from data or from several conditions at once.
      zh: 把材料分解为各个部分并弄清其关系：比较异同、查找原因或错误、由数据或多个条件作出推断。
    aliases: [analyse, analyzing, analysing, analysis, 4, L4, C4, BT4, level 4]
    examples:
      - Compare and contrast how arteries and veins are built.
      - One bulb goes out and the other grows brighter. What can be inferred about the circuit?
      - 比较动脉和静脉在结构上的异同。
      - 一盏灯熄灭而另一盏变亮，由此可以推断电路出了什么故障？
  - id: evaluate
    name: {en: Evaluate, zh: 评价}
    definition:
      en: >-
        Judge a claim, method or choice against criteria, and defend the judgement. Working out the
        value of an expression is not this level.
      zh: 依据标准对观点、方法或方案作出判断，并说明理由。求代数式的值不属于这一层次。
    aliases: [evaluating, evaluation, 评估, 评鉴, 5, L5, C5, BT5, level 5]
    examples:
      - Is nuclear power a sound choice for a small island? Justify your view.
      - Which of these four survey plans gives the most trustworthy result?
      - 小岛国发展核电是否明智？请说明你的理由。
      - 下列四种调查方案中，哪一种的结果最可信？
  - id: create
    name: {en: Create, zh: 创造}
    definition:
      en: Put parts together into something new, such as a design, plan, hypothesis or text.
      zh: 把各种要素组合成新的整体，如设计、方案、假设或作品。
    aliases: [creating, creation, synthesis, synthesize, synthesise, 创新, 创建, 创作, 综合, 6, L6, C6, BT6, level 6]
    examples:
      - Design an experiment to find out whether music affects memory.
      - Propose a new way to keep a classroom cool without electricity.
      - 设计一个实验，探究音乐是否影响记忆。
      - 提出一种不用电也能让教室保持凉爽的新办法。
