format_version: 1
id: subject
name: {en: Subject, zh: 学科}
description:
  en: The part of STEM whose knowledge the question tests, whatever its story is about.
  zh: 题目考查的知识属于STEM的哪个领域，与题目的情境无关。
labels:
  - id: science
    name: {en: Science, zh: 科学}
    definition:
      en: The natural world, in physics, chemistry, biology, astronomy and earth science.
      zh: 研究自然界的学科，包括物理、化学、生物、天文和地球科学。
    aliases: [sciences, natural science, S, 自然科学]
    examples:
      - Which gas do leaves take in for photosynthesis?
      - How far does a dropped stone fall in 3 s?
      - 叶片进行光合作用时吸收哪种气体？
      - 石块自由下落3 s，下落的高度是多少？
  - id: technology
    name: {en: Technology, zh: 技术}
    definition:
      en: Computing and information, in programming, algorithms, networks, security and machine learning.
      zh: 计算与信息，包括程序设计、算法、网络、信息安全和机器学习。
    aliases: [tech, T, 信息技术]
    examples:
      - What does a DNS server do?
      - Which data structure does breadth-first search use?
      - DNS服务器的作用是什么？
      - 广度优先搜索使用哪种数据结构？
  - id: engineering
    name: {en: Engineering, zh: 工程}
    definition:
      en: Designing and running machines, structures, circuits, power systems and processes.
      zh: 机械、结构、电路、电力系统和工艺过程的设计与运行。
    aliases: [E, 工程学, 工科]
    examples:
      - Why is the core of a transformer laminated?
      - Where is the bending moment greatest in a cantilever?
      - 变压器的铁芯为什么用硅钢片叠成？
      - 悬臂梁的最大弯矩出现在什么位置？
  - id: mathematics
    name: {en: Mathematics, zh: 数学}
    definition:
      en: Number, algebra, geometry, calculus, probability and statistics, word problems included.
      zh: 数与运算、代数、几何、微积分、概率与统计，包括应用题。
    aliases: [math, maths, M]
    examples:
      - What is the sum of the angles of a hexagon?
      - Three pens cost $4.50. What do seven cost?
      - 六边形的内角和是多少度？
      - 3支笔4.5元，7支笔多少元？
