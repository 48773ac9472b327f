format_version: 1
id: pep
name: 人教版数学
language: zh
description: >-
  依据人民教育出版社2013–2023年使用的义务教育教科书和普通高中教科书A版（2019）。2024年起的新教材调整了部分内容的年级，这里不采用。高中必修记为10年级；选择性必修第一、二册和计数原理记为11年级；选择性必修第三册的其余内容和高中超纲内容记为12年级。教材没有单独讲授的内容标注最接近的单元，没有相近单元的标为“教材之外”。年级划分、说明和先修关系均由模型编写，不是教材原文。
include:
  - pep/number.yaml
  - pep/operations.yaml
  - pep/fractions.yaml
  - pep/number_system.yaml
  - pep/measurement.yaml
  - pep/geometry.yaml
  - pep/coordinates.yaml
  - pep/algebra.yaml
  - pep/polynomials.yaml
  - pep/functions.yaml
  - pep/trigonometry_calculus.yaml
  - pep/statistics.yaml
  - pep/strategies.yaml
