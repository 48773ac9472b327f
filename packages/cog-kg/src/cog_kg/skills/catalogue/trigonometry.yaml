trig-ratios:
  name: Sine, cosine and tangent in a right triangle
  topic: true
  cues: |
    sine; cosine; tangent (of|ratio); trigonometr*; trig; SOH(| )CAH(| )TOA
    (opposite|adjacent) over (the |)(hypotenuse|adjacent)
    正弦; 余弦; 正切; 锐角三角函数; 解直角三角形; 对边比(斜|邻)边
triangle-laws:
  name: The laws of sines and cosines
  cues: |
    law of (sine|cosine)s; (sine|cosine) (rule|law)
    (正|余)弦定理; 夹角(|的)(余|正)弦
trig-of-a-variable:
  name: Sine and cosine of a variable angle
radians:
  name: Radian measure
  topic: true
  cues: |
    radian
    弧度
trig-functions:
  name: Trigonometric functions of any angle
  cues: |
    unit circle; sinusoid*; amplitude; midline; phase shift; reference angle
    单位圆; 诱导公式; 终边; 最小正周期; 振幅; (正|余)弦(函数|曲线)
pythagorean-identity:
  name: Basic trigonometric identities
  cues: |
    pythagorean identity; trig* identit*; sine squared plus cosine squared
    cosine squared plus sine squared
    同角三角函数; 正弦~余弦的平方和
angle-formulas:
  name: Sum, difference and double-angle formulas
  cues: |
    (double|half) angle; angle (sum|difference|addition|subtraction) (formula|identit*)
    (addition|subtraction|sum|difference) (formula|identity) for (sine|cosine|tangent)
    compound angle
    (二倍|倍|半|辅助|和|差)角公式; 和差化积; 积化和差; 降幂公式
    两角(和|差)的(正|余)(弦|切); 两角(和|差)公式; 两角和与差
