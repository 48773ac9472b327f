format_version: 1
id: knowledge
name: {en: Knowledge type, zh: 知识类型}
description:
  en: The kind of knowledge that matters most in answering the question.
  zh: 回答这道题主要依靠哪一类知识。
labels:
  - id: factual
    name: {en: Factual, zh: 事实性知识}
    definition:
      en: Terms, names, symbols and specific details, which one either knows or does not.
      zh: 术语、名称、符号和具体细节，知道就能回答。
    aliases: [fact, facts, factual knowledge, 事实, 事实性, 事实型, 事实知识]
    examples:
      - Which element has the symbol K?
      - How many bits are in a byte?
      - 元素符号K表示哪种元素？
      - 一个字节有多少位？
  - id: conceptual
    name: {en: Conceptual, zh: 概念性知识}
    definition:
      en: Categories, principles, models and theories, and how ideas relate to each other.
      zh: 类别、原理、模型和理论，以及概念之间的联系。
    aliases: [concept, concepts, conceptual knowledge, 概念, 概念性, 概念型, 概念知识]
    examples:
      - Why does a sealed balloon shrink in the cold?
      - How does a larger sample change a confidence interval?
      - 密封的气球遇冷为什么会缩小？
      - 样本量增大时，置信区间会怎样变化？
  - id: procedural
    name: {en: Procedural, zh: 程序性知识}
    definition:
      en: How to do something, such as a calculation, algorithm or technique, and when to use it.
      zh: 关于怎样做的知识，如计算、算法和操作方法，以及何时使用它们。
    aliases: [procedure, procedures, procedural knowledge, 程序, 程序性, 程序型, 程序知识]
    examples:
      - Solve 5x − 4 = 31.
      - What is the next step after filling the burette?
      - 解方程5x − 4 = 31。
      - 滴定管装液之后，下一步操作是什么？
