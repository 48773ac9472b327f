# Model-labelled: fragments that show each skill, and a near miss that does not.
length:
  shows:
    - 'Put one end of the pencil at 0 on the ruler. The other end is at 14, so it is 14 cm long.'
    - '纸条左端对着刻度2，右端对着刻度9，所以长7厘米。'
  does_not:
    - 'The ruler of the kingdom has 3 cats with 4 feet each, so 12 feet in all.'
clock-time:
  shows:
    - 'The long hand points to 12 and the short hand to 4, so it is four o''clock.'
    - '分针指着12，时针指着8，就是8时。'
  does_not:
    - '商店里有5个挂钟和3个闹钟，一共8个钟。'
minutes:
  shows:
    - 'The short hand is just past 3 and the long hand is on the 8, so the clock shows 3:40.'
    - '时针走过7，分针指着5，是25分，所以是7时25分。'
  does_not:
    - 'Wait a minute and look again: there are 7 red cars and 5 blue cars, 12 in all.'
elapsed-time:
  shows:
    - 'From 9:45 to 10:00 is 15 minutes, and on to 10:20 is 20 more, so the trip takes 35 minutes.'
    - '电影下午2:30开始，4:10结束，一共放映了1小时40分。'
  does_not:
    - '时针指着9，分针指着12，现在是9时。'
money:
  shows:
    - 'Two quarters, a dime and three pennies: 25, 50, 60, 63 cents.'
    - '一张5元、两张1元和一枚5角，合起来是7元5角。'
  does_not:
    - 'Penny has 4 shells and Bill has 5, so they have 9 together.'
mass-capacity:
  shows:
    - 'The jug holds 2 litres and the bucket holds 9 litres, so the bucket holds 7 litres more.'
    - '秤的指针指着500，这袋盐重500克，两袋就重1000克。'
  does_not:
    - '马克有5本书，升入二年级后又买了3本，一共8本。'
convert-units:
  shows:
    - 'There are 12 inches in a foot, so 5 feet is 5 × 12 = 60 inches.'
    - '1千米＝1000米，所以3千米200米＝3200米。'
  does_not:
    - 'Both lengths are already in metres, so there is nothing to convert: 8 + 5 = 13 m.'
unit-analysis:
  shows:
    - '$72\,\frac{\text{km}}{\text{h}} \times \frac{1000\,\text{m}}{1\,\text{km}} \times \frac{1\,\text{h}}{3600\,\text{s}} = 20\,\text{m/s}$, with the kilometres and hours cancelling.'
    - '连乘换算因子：2天×（24小时/1天）×（60分/1小时）＝2880分，“天”和“小时”都约掉了。'
  does_not:
    - '1米是100厘米，所以3米就是300厘米。'
perimeter:
  shows:
    - 'The fence goes all the way round the garden: 8 + 5 + 8 + 5 = 26 m.'
    - '长方形的周长＝（长＋宽）×2＝（12＋7）×2＝38（厘米）。'
  does_not:
    - 'Guards stand on the perimeter of the camp, 6 by day and 4 by night, so 10 guards are needed.'
rectangle-area:
  shows:
    - 'The floor is 6 m long and 4 m wide, so it takes 6 × 4 = 24 square metres of carpet.'
    - '正方形的面积＝边长×边长，9×9＝81（平方分米）。'
  does_not:
    - '给长6米、宽4米的菜地围一圈篱笆，要（6＋4）×2＝20（米）。'
land-area:
  shows:
    - 'The field covers 300 × 200 = 60,000 m², which is 6 hectares.'
    - '1平方千米＝100公顷，所以这个湖的面积是500公顷，也就是5平方千米。'
  does_not:
    - 'The farm track runs 3 km to the town square and 2 km beyond it, 5 km in all.'
triangle-area:
  shows:
    - 'With base 10 cm and height 6 cm, the sail covers ½ × 10 × 6 = 30 cm².'
    - '梯形的面积是（4＋8）×5÷2＝30（平方米）。'
  does_not:
    - '三角形三条边分别长3厘米、5厘米、6厘米，周长是3＋5＋6＝14（厘米）。'
cuboid-volume:
  shows:
    - 'Each layer has 5 × 4 = 20 unit cubes and there are 3 layers, so the box holds 60 cubic centimetres.'
    - '长方体的体积＝长×宽×高＝8×5×2＝80（立方分米）。'
  does_not:
    - 'Volume 1 has 50 pages and Volume 2 has 40, so the box set has 90 pages.'
surface-area:
  shows:
    - 'Unfold the box into its six faces: 2(5 × 3) + 2(5 × 2) + 2(3 × 2) = 62 cm² of card.'
    - '鱼缸没有盖，只算5个面：6×4＋6×3×2＋4×3×2＝84（平方分米）。'
  does_not:
    - '这两个盒子表面上看一样，其实一个装了8块糖，一个装了6块，相差2块。'
prism-volume:
  shows:
    - 'The triangular end has area ½ × 4 × 3 = 6 m² and the tent is 5 m long, so it holds 6 × 5 = 30 m³.'
    - '正三棱柱的底面积为√3，高为4，故V＝Sh＝4√3。'
  does_not:
    - 'Light goes through the prism and makes 7 colours; we have painted 4, so 3 are left.'
circle-measure:
  shows:
    - 'One turn of the wheel covers π × 70 ≈ 220 cm.'
    - '花坛的半径是5米，面积是3.14×5²＝78.5（平方米）。'
  does_not:
    - '小朋友围成一个圆圈，男生6人，女生7人，一共13人。'
cylinder-cone:
  shows:
    - 'The can holds $\pi r^2 h = \pi \cdot 3^2 \cdot 10 = 90\pi$ cubic centimetres.'
    - '圆锥的体积是等底等高圆柱的1/3，所以沙堆有12.56×3÷3＝12.56（立方米）。'
  does_not:
    - 'We sold 9 ice cream cones before lunch and 8 after, 17 cones in all.'
sphere:
  shows:
    - 'With radius 3, the ball has volume (4/3)π(3)³ = 36π.'
    - '外接球的半径R＝2，所以表面积S＝4πR²＝16π。'
  does_not:
    - '筐里有6个篮球和4个足球，一共10个球。'
pyramid-volume:
  shows:
    - 'The base is a 6 by 6 square and the apex is 10 above it, so $V = \frac13 \cdot 36 \cdot 10 = 120$.'
    - '棱台的体积V＝(1/3)×3×(4＋√(4×16)＋16)＝28。'
  does_not:
    - 'The pyramid of cans has rows of 4, 3, 2 and 1, so it uses 10 cans.'
density:
  shows:
    - 'The block has volume 20 cm³ and each cubic centimetre of aluminium has a mass of 2.7 g, so its mass is 54 g.'
    - '由ρ＝m/V得，金属块的密度为158÷20＝7.9（g/cm³）。'
  does_not:
    - '树林很茂密，左边有25棵树，右边有30棵，一共55棵。'
