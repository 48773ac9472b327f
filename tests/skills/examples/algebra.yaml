# Model-labelled: fragments that show each skill, and a near miss that does not.
unknown-box:
  shows:
    - 'Think 6 + ? = 10. The missing number is 4.'
    - '想一想：□－3＝8，方框里应该填11。'
  does_not:
    - 'How many pens are in the box? There are 6 + 4 = 10.'
unknown-letter:
  shows:
    - 'Let n be the number of bags. Then 6 × n = 42, and since 6 × 7 = 42, n is 7.'
    - '用a表示不知道的那个数，a＋8＝15，想7加8得15，所以a是7。'
  does_not:
    - 'A班有8人参加，B班有7人参加，一共8＋7＝15（人）。'
letter-formula:
  shows:
    - 'Use A = l × w with l = 9 and w = 4, so A = 36 square feet.'
    - '正方形的周长C＝4a，当a＝6时，C＝4×6＝24（厘米）。'
  does_not:
    - 'The baby drinks 4 bottles of formula a day, so 4 × 7 = 28 bottles in a week.'
variable-expression:
  shows:
    - 'The cost of n tickets is 5n + 2 dollars, and for n = 6 that comes to 32.'
    - '爸爸比小红大28岁，小红a岁时爸爸是（a＋28）岁；当a＝11时，爸爸39岁。'
  does_not:
    - '这根绳子长5m，那根长2m，一共长7m。'
simplify-expression:
  shows:
    - '3(2x − 4) + 5x = 6x − 12 + 5x = 11x − 12.'
    - '去括号、合并同类项：5a－(2a－3b)＋b＝3a＋4b。'
  does_not:
    - 'Work out the brackets first: 3 × (2 + 4) = 3 × 6 = 18.'
one-step-equation:
  shows:
    - 'Divide both sides of 7x = 56 by 7 to get x = 8.'
    - '解：x＋18＝45，x＋18－18＝45－18，x＝27。'
  does_not:
    - '这道题一步就能算出来，不用列方程：45－18＝27（个）。'
two-step-equation:
  shows:
    - 'From $4x + 7 = 31$ we get $4x = 24$, so $x = 6$.'
    - '设黑色皮有x块，2x－4＝20，2x＝24，x＝12。'
  does_not:
    - 'It takes two steps: 31 − 7 = 24, and then 24 ÷ 4 = 6.'
equation-with-brackets:
  shows:
    - '5(x + 3) = 40, so x + 3 = 8 and x = 5.'
    - '设桃树有x棵，则x＋3x＝180，4x＝180，x＝45。'
  does_not:
    - '先算括号里的：5×（5＋3）＝5×8＝40。'
signed-equation:
  shows:
    - '−3x + 5 = 20 gives −3x = 15, so x = −5.'
    - '2x＋9＝1，移项得2x＝1－9，即2x＝－8，x＝－4。'
  does_not:
    - 'Take 5 from both sides of x + 5 = 20 to get x = 15.'
multi-step-equation:
  shows:
    - 'Expand 3(x − 2) + 4x = 29 to get 7x − 6 = 29, so 7x = 35 and x = 5.'
    - '设鸡有x只，2x＋4(35－x)＝94，去括号得2x＋140－4x＝94，解得x＝23。'
  does_not:
    - '方程6x＝42两边同时除以6，得x＝7。'
both-sides-equation:
  shows:
    - 'The plans cost the same when 7x + 4 = 3x + 28. Subtract 3x to get 4x + 4 = 28, so x = 6.'
    - '由题意得3x＋20＝4x－25，解得x＝45。'
  does_not:
    - 'Subtract 4 from both sides of x + 4 = 28, and x = 24.'
linear-system:
  shows:
    - 'Adding x + y = 10 and x − y = 4 gives 2x = 14, so x = 7 and y = 3.'
    - '把y＝2x－1代入3x＋2y＝12，得7x－2＝12，所以x＝2，y＝3。'
  does_not:
    - '不必列方程组，两数的和是10、差是4，大数就是（10＋4）÷2＝7。'
simple-inequality:
  shows:
    - 'Riders must be at least 48 inches tall, which we write as h ≥ 48.'
    - '车速不能超过60千米/时，用不等式表示为v≤60。'
  does_not:
    - '52 > 48, so Omar is taller than Lily.'
linear-inequality:
  shows:
    - 'From −2x + 3 > 11 we get −2x > 8; dividing by −2 flips the sign, so x < −4.'
    - '设最多买x本，5x＋12≤50，解得x≤7.6，所以最多买7本。'
  does_not:
    - '气温低于5度，可以记作t＜5。'
inequality-system:
  shows:
    - 'Shade the side where y > x − 1 and the side where x + y ≤ 4. The solutions are the points where the shadings overlap.'
    - '解不等式①得x＞－1，解不等式②得x≤3，所以不等式组的解集为－1＜x≤3。'
  does_not:
    - 'Solving 2x + 1 < 9 gives x < 4.'
linear-programming:
  shows:
    - 'The feasible region has corners (0, 0), (4, 0), (3, 2) and (0, 4). The profit P = 5x + 4y is greatest at (3, 2), where it is 23.'
    - '作出可行域，平移直线2x＋y＝0，经过点A(3，1)时目标函数z＝2x＋y取得最大值7。'
  does_not:
    - '公交线路规划了12个站，已经建好8个，还剩4个。'
absolute-value-equation:
  shows:
    - '|2x − 1| = 7 means 2x − 1 = 7 or 2x − 1 = −7, so x = 4 or x = −3.'
    - '由|x＋2|＝5得x＋2＝±5，所以x＝3或x＝－7。'
  does_not:
    - 'The diver is at −7 m, and |−7| = 7, so she is 7 m from the surface.'
rearrange-formula:
  shows:
    - 'To make t the subject of v = u + at, subtract u and divide by a: t = (v − u)/a.'
    - '把S＝½(a＋b)h变形，用S、a、b表示h，得h＝2S/(a＋b)。'
  does_not:
    - '把a＝8，h＝5代入S＝ah，得S＝40。'
polynomials:
  shows:
    - '$(3x^2 + 2x - 5) - (x^2 - 4x + 1) = 2x^2 + 6x - 6$.'
    - '把两式相加，A＋B＝(2a²－3ab＋b²)＋(a²＋ab－4b²)＝3a²－2ab－3b²。'
  does_not:
    - 'Add the two squares: 3² + 4² = 9 + 16 = 25.'
multiply-polynomials:
  shows:
    - '(x + 3)(x − 5) = x² − 5x + 3x − 15 = x² − 2x − 15.'
    - '由平方差公式，(2a＋b)(2a－b)＝4a²－b²。'
  does_not:
    - '两个括号先分别算出来：（7＋3）×（8－5）＝10×3＝30。'
factorise:
  shows:
    - 'Two numbers with product 12 and sum 7 are 3 and 4, so $x^2 + 7x + 12 = (x+3)(x+4)$.'
    - '先提公因式，再用公式：2x³－8x＝2x(x²－4)＝2x(x＋2)(x－2)。'
  does_not:
    - 'Factorise 60 into primes: 60 = 2 × 2 × 3 × 5.'
square-equation:
  shows:
    - 'x² = 49, so x = 7 or x = −7.'
    - '设棱长为x，则x³＝125，所以x＝5。'
  does_not:
    - '当x＝7时，x²＝7×7＝49。'
quadratic-equation:
  shows:
    - 'x² − 5x + 6 = 0 becomes (x − 2)(x − 3) = 0, so x = 2 or x = 3.'
    - '对于2x²－4x－1＝0，Δ＝16＋8＝24＞0，由求根公式得x＝(2±√6)/2。'
  does_not:
    - 'We do not need the quadratic formula, since 2x + 6 = 14 just gives x = 4.'
vieta:
  shows:
    - 'The roots of $x^2 - 6x + 4 = 0$ satisfy $\alpha + \beta = 6$ and $\alpha\beta = 4$, so $\alpha^2 + \beta^2 = 36 - 8 = 28$.'
    - '由根与系数的关系，x₁＋x₂＝3，x₁x₂＝－2，所以1/x₁＋1/x₂＝－3/2。'
  does_not:
    - '两根绳子的长度之和是9米，一根长4米，另一根长9－4＝5（米）。'
quadratic-inequality:
  shows:
    - 'x² − x − 6 < 0 holds between the roots, where the parabola is below the axis, so −2 < x < 3.'
    - '由x²－4x＋3≥0得(x－1)(x－3)≥0，解得x≤1或x≥3。'
  does_not:
    - 'Since 5² = 25 and 25 < 30, a square of side 5 has an area under 30.'
algebraic-fraction:
  shows:
    - 'At v km/h the journey takes $\frac{120}{v}$ hours, which makes sense only when $v \ne 0$.'
    - '要使分式3/(x－2)有意义，分母不能为0，所以x≠2。'
  does_not:
    - '把x个苹果平均分给3人，每人得x/3个。'
rational-expression:
  shows:
    - '$\frac{1}{x} + \frac{2}{x+1} = \frac{(x+1) + 2x}{x(x+1)} = \frac{3x+1}{x(x+1)}$.'
    - '原式＝(x＋2)(x－2)/(x＋2)²·(x＋2)/x＝(x－2)/x。'
  does_not:
    - 'Both numbers are rational, and 1/2 + 2/3 = 7/6.'
rational-equation:
  shows:
    - 'Multiply 3/(x − 1) = 2/x through by x(x − 1): 3x = 2x − 2, so x = −2, and neither denominator is zero there.'
    - '由题意得90/x＝60/(x－6)，解得x＝18，经检验x＝18是原方程的解。'
  does_not:
    - '方程x/3＝5两边同乘3，得x＝15。'
radical-equation:
  shows:
    - 'Square both sides of $\sqrt{x+2} = x$ to get $x + 2 = x^2$. Of x = 2 and x = −1, only 2 works.'
    - '√(2x－1)＝3，两边平方得2x－1＝9，x＝5，经检验符合题意。'
  does_not:
    - 'The side is x = √36 = 6, no radical ideas needed.'
polynomial-division:
  shows:
    - 'For p(x) = x³ − 7x + 6, p(1) = 0, so x − 1 is a factor, and dividing leaves x² + x − 6.'
    - '由余数定理，f(x)＝x³＋2x－5除以x－2的余数是f(2)＝7。'
  does_not:
    - '用长除法算257÷6，商是42，余数是5。'
am-gm:
  shows:
    - 'For x > 0, $x + \frac{9}{x} \ge 2\sqrt{x \cdot \frac{9}{x}} = 6$, with equality at x = 3.'
    - '因为a，b＞0，由基本不等式得ab≤((a＋b)/2)²＝16，当且仅当a＝b＝4时取等号。'
  does_not:
    - 'The arithmetic mean of the two geometry marks is (70 + 80) ÷ 2 = 75.'
cauchy-schwarz:
  shows:
    - '$(3x + 4y)^2 \le (3^2 + 4^2)(x^2 + y^2) = 25$, so the greatest value of 3x + 4y is 5.'
    - '由柯西不等式，(a²＋b²＋c²)(1＋1＋1)≥(a＋b＋c)²＝9，所以a²＋b²＋c²≥3。'
  does_not:
    - '这里用不上柯西不等式，由2x≤10直接得x≤5。'
sets:
  shows:
    - 'With A = {1, 2, 3, 4} and B = {3, 4, 5}, A ∩ B = {3, 4} and A ∪ B has five elements.'
    - '因为A⊆B，且2∈A，所以2∈B，从而2∉∁ᵤB。'
  does_not:
    - 'At the intersection by Union Street, a shop sells 3 sets of 4 cups, 12 cups in all.'
logic:
  shows:
    - 'x > 2 implies x² > 4, but x = −3 shows that the converse fails, so the condition is sufficient but not necessary.'
    - '命题“∀x∈R，x²＋1＞0”的否定是“∃x∈R，x²＋1≤0”。'
  does_not:
    - '时间很充分，没有必要着急，慢慢算：9＋6＝15。'
induction:
  shows:
    - 'It holds for n = 1. If 1 + 3 + … + (2k − 1) = k², adding 2k + 1 gives (k + 1)², so it holds for every n.'
    - '当n＝1时2¹＞1成立；假设n＝k时2ᵏ＞k，则n＝k＋1时2ᵏ⁺¹＞2k≥k＋1，由数学归纳法知结论成立。'
  does_not:
    - 'On induction day 14 new pupils came in the morning and 5 after lunch, 19 in all.'
equation-two-unknowns:
  shows:
    - 'With x pens and y pads, 2x + 5y = 24. Trying y = 2 gives x = 7, and y = 4 gives x = 2.'
    - '二元一次方程3x＋y＝10的正整数解有x＝1，y＝7；x＝2，y＝4；x＝3，y＝1。'
  does_not:
    - '两个盒子里的球一样多，设每盒有x个，2x＝10，x＝5。'
