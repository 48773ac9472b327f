# Model-labelled: fragments that show each skill, and a near miss that does not.
ratio:
  shows:
    - 'For every 2 cups of juice there are 3 of water, so juice to water is 2:3.'
    - '男生与女生的人数比是12∶18，化简得2∶3。'
  does_not:
    - 'The lesson starts at 2:30, when the long hand points to the 6.'
unit-rate:
  shows:
    - 'The car covers 180 miles in 3 hours, which is 180 ÷ 3 = 60 miles per hour.'
    - '单价＝总价÷数量，96÷8＝12，每本12元。'
  does_not:
    - '小明算题的速度真快，马上说出8＋6＝14。'
percent:
  shows:
    - '35% of 80 is 0.35 × 80 = 28 students.'
    - '近视的学生占百分之二十，有450×20％＝90（人）。'
  does_not:
    - 'I am 100% sure you can do this one: 8 + 7 = 15.'
percent-change:
  shows:
    - 'The price rose by 12 from 60, and 12/60 = 0.2, so it went up 20%.'
    - '打八五折就是按原价的85%出售，240×85%＝204（元），便宜了36元。'
  does_not:
    - '商店降价了，书包原来50元，现在便宜8元，50－8＝42（元）。'
proportion:
  shows:
    - 'Set $\frac{3}{5} = \frac{x}{40}$ and cross-multiply: $5x = 120$, so $x = 24$.'
    - '由4∶6＝x∶15，两内项之积等于两外项之积，得6x＝60，x＝10。'
  does_not:
    - 'A large proportion of the class stayed in: of 20 children only 3 went out, so 17 stayed.'
proportional-relationship:
  shows:
    - 'In every row of the table y/x is 4, so y = 4x and the graph is a straight line through the origin.'
    - '路程÷时间＝速度（一定），所以路程和时间成正比例。'
  does_not:
    - '哥哥比弟弟大3岁，弟弟7岁时，哥哥是7＋3＝10（岁）。'
inverse-proportion:
  shows:
    - 'Twice the workers take half the time, since workers × days stays at 48. So 8 workers need 6 days.'
    - '总面积一定，每块砖的面积与块数成反比例，所以9x＝4×180，x＝80。'
  does_not:
    - 'Subtraction is the inverse of addition, so check 15 − 6 = 9 by adding 9 + 6.'
scale-drawing:
  shows:
    - 'Each centimetre on the map stands for 5 km, so 7 cm on the map is 35 km on the ground.'
    - '比例尺是1∶200000，图上3厘米，实际是3×200000＝600000厘米，即6千米。'
  does_not:
    - '小红照着图上的样子画了一座房子，用了2个三角形和3个正方形，共5个图形。'
negative-numbers:
  shows:
    - 'Five degrees below zero is written −5 °C, and it is colder than −2 °C.'
    - '向东记为正，那么向西走30米记作－30米。'
  does_not:
    - 'Read pages 5-9, then work out 9 - 5 = 4.'
absolute-value:
  shows:
    - 'The point −7 is 7 units from zero, so |−7| = 7.'
    - '－3的相反数是3，它们到原点的距离相等，绝对值都是3。'
  does_not:
    - '小明绝对没有算错，反过来加一加：5＋4＝9。'
signed-arithmetic:
  shows:
    - 'The temperature ends at -4 + 9 - 12 = -7 degrees.'
    - '同号相乘得正，（－6）×（－3）＝18。'
  does_not:
    - 'A negative answer is not possible here; we just take 4 from 9 to get 5.'
square-roots:
  shows:
    - 'The area is 81, so the side is $\sqrt{81} = 9$.'
    - '因为4³＝64，所以64的立方根是4。'
  does_not:
    - '正方形的每条边用3根小棒，一共用3×4＝12（根）。'
irrational-numbers:
  shows:
    - '√7 cannot be written as a fraction of two integers: its decimal never ends and never repeats.'
    - 'π和√2都是无限不循环小数，所以是无理数。'
  does_not:
    - 'It would be irrational to buy 12 tickets for 9 people, since 12 − 9 = 3 would be wasted.'
simplify-surd:
  shows:
    - 'Pull out the square factor: $\sqrt{72} = \sqrt{36 \cdot 2} = 6\sqrt{2}$.'
    - '斜边长为√20＝2√5。'
  does_not:
    - '因为7×7＝49，所以√49＝7。'
surd-arithmetic:
  shows:
    - 'Multiply top and bottom by $\sqrt{3}+1$: $\frac{2}{\sqrt{3}-1} = \frac{2(\sqrt{3}+1)}{2} = \sqrt{3}+1$.'
    - '原式＝3√2＋5√2－√2＝7√2。'
  does_not:
    - 'Since 9 < 10 < 16, √10 lies between 3 and 4.'
exponent-laws:
  shows:
    - 'Same base, so subtract the exponents: $5^3 \div 5^5 = 5^{-2} = \frac{1}{25}$.'
    - '先算乘方，再把指数相加：(a²)³·a⁴＝a⁶·a⁴＝a¹⁰。'
  does_not:
    - '2⁴表示4个2相乘，2×2×2×2＝16。'
scientific-notation:
  shows:
    - 'Move the point seven places: 93,000,000 miles is 9.3 × 10⁷ miles.'
    - '0.000052用科学记数法表示为$5.2\times10^{-5}$。'
  does_not:
    - 'In her science notebook she worked out 9.3 × 10 = 93.'
rational-exponents:
  shows:
    - '$27^{2/3} = (\sqrt[3]{27})^2 = 9$.'
    - '把根式化成分数指数幂：$\sqrt{a}\cdot\sqrt[3]{a}=a^{\frac12}\cdot a^{\frac13}=a^{\frac56}$。'
  does_not:
    - '分数的平方就是它自己乘自己：$\left(\frac{2}{3}\right)^2=\frac{2}{3}\times\frac{2}{3}=\frac{4}{9}$。'
