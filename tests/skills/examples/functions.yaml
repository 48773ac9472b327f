# Model-labelled: fragments that show each skill, and a near miss that does not.
two-variable-relation:
  shows:
    - 'The distance depends on the time: d = 50t, so 1, 2 and 3 hours give 50, 100 and 150 miles.'
    - '总价y随着数量x的变化而变化，它们的关系可以写成y＝6x。'
  does_not:
    - 'The two girls are related: one is 9 and her cousin is 6, so the difference is 3 years.'
function-concept:
  shows:
    - 'Each input in the table has exactly one output, so the rule is a function.'
    - '对于x的每一个值，y都有唯一确定的值与它对应，所以y是x的函数。'
  does_not:
    - '这台机器有5种功能，新机器多3种，有5＋3＝8（种）。'
linear-function:
  shows:
    - 'The graph of y = 3x + 20 is a straight line that starts at 20 and rises 3 for each extra mile.'
    - '一次函数y＝－2x＋4中k＜0，图象经过第一、二、四象限，与y轴交于(0，4)。'
  does_not:
    - 'At the school function 20 people stand in a straight line and 3 more join, making 23.'
slope:
  shows:
    - 'From (1, 2) to (4, 11) the rise is 9 and the run is 3, so m = 3.'
    - '直线AB的斜率k＝(7－3)/(4－2)＝2。'
  does_not:
    - '斜坡上有7只羊，跑下去3只，还剩4只。'
nonlinear-function:
  shows:
    - 'For y = x² the outputs 1, 4, 9, 16 do not go up in equal steps, so the graph is a curve, not a line.'
    - '正方形面积y与边长x的关系是y＝x²，x取1、2、3时y是1、4、9，这些点不在一条直线上。'
  does_not:
    - 'For y = 2x the outputs 2, 4, 6, 8 lie on a straight line.'
function-notation:
  shows:
    - 'With f(x) = 2x − 7, f(5) = 2(5) − 7 = 3.'
    - '要使f(x)＝√(x－1)有意义，需x≥1，所以定义域为[1，＋∞)。'
  does_not:
    - '第(1)题选F，第(2)题算得3×（4＋1）＝15。'
function-behaviour:
  shows:
    - 'On [1, 4] the average rate of change is $\frac{f(4) - f(1)}{4 - 1} = \frac{15}{3} = 5$.'
    - '任取0＜x₁＜x₂，都有f(x₁)－f(x₂)＜0，所以f(x)在(0，＋∞)上单调递增。'
  does_not:
    - 'The club increased from 12 members to 19, a change of 7.'
function-symmetry:
  shows:
    - 'f(−x) = (−x)³ − (−x) = −f(x), so f is odd and its graph is symmetric about the origin.'
    - '由f(x＋4)＝f(x)知周期为4，所以f(2025)＝f(1)＝2。'
  does_not:
    - '7是奇数，8是偶数，它们的和15是奇数。'
function-transformations:
  shows:
    - 'The graph of y = f(x − 2) + 3 is the graph of f moved 2 right and 3 up.'
    - '把抛物线y＝2x²向左平移1个单位，再向下平移4个单位，得y＝2(x＋1)²－4。'
  does_not:
    - 'The bar graph shows 8 workers on the day shift and 5 on the night shift, 13 in all.'
piecewise-function:
  shows:
    - 'The charge is C(x) = 5 for x ≤ 2 and C(x) = 5 + 3(x − 2) for x > 2. As 6 > 2, use the second rule: C(6) = 17.'
    - '$f(x)=\begin{cases}x+1,&x<0\\x^2,&x\ge0\end{cases}$，因为－3＜0，所以f(－3)＝－2。'
  does_not:
    - '把一根12米的绳子分段剪开，每段3米，可以剪4段。'
inverse-function:
  shows:
    - 'Swap x and y in y = 2x + 6 and solve: $f^{-1}(x) = \frac{x-6}{2}$.'
    - 'y＝2ˣ的反函数是y＝log₂x，两者的图象关于直线y＝x对称。'
  does_not:
    - 'Division is the inverse of multiplication, so 6 × 4 = 24 tells us that 24 ÷ 4 = 6.'
composition:
  shows:
    - 'Work from the inside out: g(2) = 5, so f(g(2)) = f(5) = 25.'
    - '把g(x)＝x＋1代入f(x)＝x²，得复合函数f(g(x))＝(x＋1)²。'
  does_not:
    - 'f(2)＝4，g(2)＝3，所以f(2)＋g(2)＝7。'
quadratic-function:
  shows:
    - 'h = −5t² + 20t = −5(t − 2)² + 20, so the ball peaks at 20 m after 2 seconds.'
    - '抛物线y＝x²－4x＋1开口向上，对称轴为x＝2，顶点坐标是(2，－3)。'
  does_not:
    - 'A square has 4 vertices, so two squares have 8.'
inverse-variation-function:
  shows:
    - 'The curve y = k/x passes through (2, 6), so k = 12 and its branches lie in the first and third quadrants.'
    - '反比例函数y＝－6/x的图象在第二、四象限，在每个象限内y随x的增大而增大。'
  does_not:
    - 'y＝x/6的图象是一条经过原点的直线。'
variable-exponent:
  shows:
    - 'Each fold doubles the layers, so after n folds there are 2ⁿ layers.'
    - '因为aᵐ＝3，aⁿ＝5，所以aᵐ⁺ⁿ＝3×5＝15。'
  does_not:
    - 'Each of the n folders holds 2 sheets, so there are 2n sheets.'
exponential-function:
  shows:
    - 'The car keeps 85% of its value each year, so $V(t) = 20000(0.85)^t$.'
    - '指数函数y＝(1/2)ˣ在R上单调递减，图象恒过点(0，1)。'
  does_not:
    - '今天的空气质量指数是45，昨天是60，下降了15。'
natural-exponential:
  shows:
    - 'Compounded continuously, the balance is $A = 1000e^{0.05 \cdot 10} \approx 1648.72$.'
    - '种群数量N(t)＝200e^(0.1t)，当t＝10时，N＝200e≈544。'
  does_not:
    - 'The plant grew continuously, e.g. from 4 cm to 9 cm in May, which is 5 cm.'
logarithms:
  shows:
    - 'From $3^x = 20$, $x = \frac{\ln 20}{\ln 3} \approx 2.73$.'
    - '原式＝lg 4＋lg 25＝lg 100＝2。'
  does_not:
    - '数一数耳环的对数：金的8对，银的6对，一共14对。'
rational-function:
  shows:
    - 'f(x) = (2x + 1)/(x − 3) has a vertical asymptote at x = 3 and levels off towards y = 2.'
    - '设幂函数f(x)＝x^α，图象过点(4，2)，则α＝1/2，f(x)＝√x。'
  does_not:
    - 'The slope 2/3 is rational, and the function y = (2/3)x + 1 has a straight graph.'
function-zeros:
  shows:
    - 'f is continuous with f(1) = −1 and f(2) = 5, so its graph crosses the axis somewhere between 1 and 2.'
    - '因为f(2)·f(3)＜0，且f(x)连续并单调递增，所以唯一的零点在区间(2，3)内。'
  does_not:
    - '列车零点出发，凌晨3点到达，一共行驶了3小时。'
arithmetic-sequence:
  shows:
    - 'The first term is 5 and the common difference is 3, so $a_{20} = 5 + 19 \cdot 3 = 62$.'
    - '由a₃＝7，a₇＝19得4d＝12，d＝3，所以aₙ＝3n－2。'
  does_not:
    - 'Do the arithmetic in sequence: 5 + 3 = 8, then 8 − 2 = 6.'
geometric-sequence:
  shows:
    - 'Each term is 3 times the one before, starting from 2, so the nth term is $2 \cdot 3^{n-1}$ and the sixth is 486.'
    - '等比数列中a₂＝6，a₅＝48，所以q³＝8，公比q＝2。'
  does_not:
    - '这些几何图形排成一列，有3个圆和4个三角形，一共7个。'
sequence-notation:
  shows:
    - 'With $a_1 = 2$ and $a_{n+1} = 3a_n - 1$, we get $a_2 = 5$ and $a_3 = 14$.'
    - '由通项公式aₙ＝n²－2n，得a₆＝36－12＝24。'
  does_not:
    - 'Seats A1, A2 and A3 are taken, so 10 − 3 = 7 seats are free.'
series:
  shows:
    - '$\sum_{k=1}^{8} 3 \cdot 2^{k-1} = \frac{3(2^8 - 1)}{2 - 1} = 765$.'
    - '裂项相消：Sₙ＝(1－1/2)＋(1/2－1/3)＋…＋(1/n－1/(n＋1))＝n/(n＋1)。'
  does_not:
    - '这个系列的书有3套，分别是4本、7本、5本，求和得16本。'
