# Model-labelled: fragments that show each skill, and a near miss that does not.
complex-numbers:
  shows:
    - '(2 + 3i)(1 − i) = 2 + i − 3i² = 5 + i.'
    - 'z＝2/(1＋i)＝1－i，所以z的虚部为－1。'
  does_not:
    - '这些数里没有重复数字，也不复杂：2＋3＋5＝10。'
complex-plane:
  shows:
    - 'The point 1 + i is √2 from the origin at an angle of π/4, so it is $\sqrt2(\cos\frac{\pi}{4} + i\sin\frac{\pi}{4})$.'
    - '复数z＝－3＋4i在复平面内对应的点是(－3，4)，位于第二象限。'
  does_not:
    - 'The plane flies over a sports complex with 3 pools and 4 courts, 7 places to play.'
eulers-formula:
  shows:
    - 'Since $e^{i\theta} = \cos\theta + i\sin\theta$, we have $e^{i\pi/2} = i$.'
    - '由欧拉公式，e^(iπ/3)＝cos(π/3)＋i·sin(π/3)＝1/2＋(√3/2)i。'
  does_not:
    - '由多面体的欧拉公式V－E＋F＝2，得面数F＝2＋12－8＝6。'
vectors:
  shows:
    - '$\mathbf{a} \cdot \mathbf{b} = 3 \cdot 4 + (-2) \cdot 6 = 0$, so the two are perpendicular.'
    - '因为D是BC的中点，所以$\overrightarrow{AD}=\overrightarrow{AB}+\frac12\overrightarrow{BC}=\frac12\overrightarrow{AB}+\frac12\overrightarrow{AC}$。'
  does_not:
    - 'The dot just means multiply, so the product is 3 · 4 = 12.'
space-vectors:
  shows:
    - 'With u = ⟨1, 2, 2⟩ and v = ⟨2, 0, 1⟩, u · v = 4 and cos θ = 4/(3√5).'
    - '以D为原点建立空间直角坐标系，设平面的法向量n＝(x，y，z)，由x＋y＝0，y＋z＝0，可取n＝(1，－1，1)。'
  does_not:
    - '长方体的长、宽、高分别是3、4、5，它所占的空间是3×4×5＝60。'
cross-product:
  shows:
    - '$\mathbf{a} \times \mathbf{b} = (1, 2, 0) \times (0, 1, 3) = (6, -3, 1)$, which is normal to both.'
    - '平行六面体的体积等于混合积的绝对值，V＝|(a×b)·c|＝6。'
  does_not:
    - 'The cross products of 2/3 and 4/6 are 2 × 6 and 3 × 4, both 12, so the fractions are equal.'
matrices:
  shows:
    - '$\det\begin{pmatrix} 2 & 1 \\ 5 & 3 \end{pmatrix} = 6 - 5 = 1$, so an inverse exists.'
    - '用A的各行去乘B的各列，得矩阵AB＝[[4，5]，[10，11]]。'
  does_not:
    - '同学们排成6行6列的方阵，一共6×6＝36（人）。'
limits:
  shows:
    - '$\lim_{x \to 2} \frac{x^2 - 4}{x - 2} = \lim_{x \to 2}(x + 2) = 4$.'
    - '分子分母同除以n，当n→∞时1/n趋于0，所以(2n＋1)/(n＋3)的极限是2。'
  does_not:
    - 'The speed limit is 50 and the car is doing 62, so it is 12 over the limit.'
infinite-series:
  shows:
    - 'The ratio is 1/3, less than 1, so 1 + 1/3 + 1/9 + … converges to 1/(1 − 1/3) = 3/2.'
    - '由比值判别法，后项与前项之比趋于0，所以级数∑1/n!收敛。'
  does_not:
    - '楼梯的级数是：一楼12级，二楼14级，一共26级。'
derivatives:
  shows:
    - 'f′(x) = 3x² − 12 is zero at x = ±2, and f″(2) > 0, so there is a local minimum at x = 2.'
    - '对y＝x·ln x求导得y′＝ln x＋1，所以在x＝1处切线的斜率为1。'
  does_not:
    - 'Slide A(1, 2) three units to the right to get A′(4, 2).'
integrals:
  shows:
    - 'The area under the curve is $\int_0^3 x^2\,dx = \left[\frac{x^3}{3}\right]_0^3 = 9$.'
    - '用分部积分，∫x·eˣdx＝x·eˣ－eˣ＋C。'
  does_not:
    - '胜一场积3分，球队胜了4场，积分是3×4＝12（分）。'
multivariable-calculus:
  shows:
    - 'Holding y fixed in $f = x^2y + y^3$ gives $\partial f/\partial x = 2xy$.'
    - '对dy/dx＝2xy分离变量，得dy/y＝2x dx，通解为y＝Ce^(x²)。'
  does_not:
    - 'Add the partial products: 23 × 4 = 80 + 12 = 92.'
university-maths:
  shows:
    - 'By Lagrange''s theorem the order of a subgroup divides the order of the group, so a group of order 7 is cyclic.'
    - '被积函数在围道内只有一个一阶极点z＝i，由留数定理，积分等于2πi·Res(f，i)＝π。'
  does_not:
    - '大学数学系有3个班，每班30人，一共90人。'
