# Model-labelled: fragments that show each skill, and a near miss that does not.
trig-ratios:
  shows:
    - 'The height is opposite the 35° angle and the 20 m string is the hypotenuse, so h = 20 sin 35° ≈ 11.5 m.'
    - '在Rt△ABC中，∠C＝90°，tanA＝BC/AC＝3/4。'
  does_not:
    - 'The sign says a tan hat costs 12 dollars, so two cost 24.'
triangle-laws:
  shows:
    - '$c^2 = 5^2 + 8^2 - 2 \cdot 5 \cdot 8\cos 60^\circ = 49$, so c = 7.'
    - '由正弦定理a/sinA＝b/sinB，得b＝2×sin45°/sin30°＝2√2。'
  does_not:
    - '这是直角三角形，不必用余弦定理，斜边是√(3²＋4²)＝5。'
radians:
  shows:
    - 'A half turn is π, so 135° is 135 × π/180 = 3π/4.'
    - '弧长为6，半径为3，所以圆心角α＝l/r＝2弧度。'
  does_not:
    - 'The radius is 3, so the circumference is 2π × 3 = 6π.'
trig-functions:
  shows:
    - '210° is in the third quadrant with reference angle 30°, so sin 210° = −1/2.'
    - '函数y＝3sin(2x＋π/6)的最小正周期T＝π，最大值为3。'
  does_not:
    - '在直角三角形中，∠A的对边是3，斜边是5，所以sinA＝3/5。'
pythagorean-identity:
  shows:
    - 'As θ is acute and sin θ = 5/13, $\cos\theta = \sqrt{1 - \sin^2\theta} = \frac{12}{13}$.'
    - '由tanα＝sinα/cosα＝2及sin²α＋cos²α＝1，得cos²α＝1/5。'
  does_not:
    - 'By the Pythagorean theorem the hypotenuse is √(5² + 12²) = 13.'
angle-formulas:
  shows:
    - 'cos 75° = cos 45° cos 30° − sin 45° sin 30° = (√6 − √2)/4.'
    - '由二倍角公式，sin2α＝2sinαcosα＝2×(3/5)×(4/5)＝24/25。'
  does_not:
    - '∠B是∠A的二倍，∠A＝35°，两角和是35°＋70°＝105°。'
trig-of-a-variable:
  shows:
    - 'At ramp angle θ the height is 10 sin θ and the run is 10 cos θ, so the height grows as θ does.'
    - '设∠AOB＝x，则AB＝2sinx，OB＝2cosx，矩形的面积可以表示为4sinx·cosx。'
  does_not:
    - 'Since the cost of x tickets is 4x, five tickets cost 20.'
