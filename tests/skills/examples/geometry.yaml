# Model-labelled: fragments that show each skill, and a near miss that does not.
shapes:
  shows:
    - 'It has three straight sides and three corners, so it is a triangle.'
    - '两个一样的正方形并排放在一起，可以拼成一个长方形。'
  does_not:
    - 'To keep in shape, Kim runs 3 laps and then 4 more, 7 laps in all.'
quadrilaterals:
  shows:
    - 'All four sides are the same length but the corners are not square, so this one is a rhombus.'
    - '长方形、正方形和平行四边形都有4条直的边和4个角，它们都是四边形。'
  does_not:
    - '这个图形有3条边、3个角，是三角形。'
classify-shapes:
  shows:
    - 'A square has four right angles, so every square is a rectangle, but not every rectangle is a square.'
    - '它有一个角是钝角，又有两条边相等，所以按角分是钝角三角形，按边分是等腰三角形。'
  does_not:
    - 'Sort the buttons by colour: 5 are red and 3 are blue.'
lines-angles:
  shows:
    - 'This angle opens wider than the corner of a page, so it is obtuse.'
    - '射线只有一个端点，可以向一端无限延伸，而线段有两个端点。'
  does_not:
    - '小雷有5角钱，妈妈又给他3角，一共8角。'
angle-measure:
  shows:
    - 'The two angles sit side by side, so the whole angle is 35° + 40° = 75°.'
    - '量角器的中心对准顶点，0°刻度线对准一条边，另一条边指着65，这个角是65°。'
  does_not:
    - 'It was 35° at noon and 28° in the evening, so the temperature fell by 7 degrees.'
line-symmetry:
  shows:
    - 'Fold the butterfly down the middle and the two sides match exactly, so the fold is a line of symmetry.'
    - '长方形上下对折、左右对折都能完全重合，所以有2条对称轴。'
  does_not:
    - '把16米长的绳子剪掉7米，再把剩下的9米折起来放好。'
angle-pairs:
  shows:
    - 'The two angles lie on a straight line, so the other is 180° − 115° = 65°, and the angle vertically opposite it is 65° too.'
    - '∵∠1与∠2互余，∠1＝35°，∴∠2＝90°－35°＝55°。'
  does_not:
    - 'The hotel gives 2 complimentary drinks and we buy 3 supplementary ones, 5 in all.'
parallel-lines:
  shows:
    - 'Because $AB \parallel CD$, the alternate interior angles are equal, so $\angle BCD = 48^\circ$.'
    - '∵a∥b，∴∠1＋∠2＝180°（两直线平行，同旁内角互补），∴∠2＝180°－70°＝110°。'
  does_not:
    - '两条平行的小路旁分别种了12棵和15棵树，一共27棵。'
triangle-angle-sum:
  shows:
    - 'The third angle of the triangle is 180° − 50° − 60° = 70°.'
    - '三角形的内角和是180°，所以∠3＝180°－90°－35°＝55°。'
  does_not:
    - 'The two angles make a straight line, so the missing one is 180° − 50° = 130°.'
polygon-angles:
  shows:
    - 'A hexagon splits into four triangles, so its angles total (6 − 2) × 180° = 720°.'
    - '多边形的外角和是360°，每个外角是40°，所以边数为360÷40＝9。'
  does_not:
    - '正六边形的每条边长4厘米，周长是4×6＝24（厘米）。'
triangle-inequality:
  shows:
    - '3 + 4 is less than 9, so the two short sticks cannot meet and there is no triangle.'
    - '任意两边之和大于第三边，5＋6＞8，所以这三根小棒能围成三角形。'
  does_not:
    - 'The sides of the triangle are 3, 4 and 6 cm, so it is 13 cm all the way round.'
side-range:
  shows:
    - 'With sides 5 and 9, the third side must satisfy $9 - 5 < x < 9 + 5$, that is, $4 < x < 14$.'
    - '第三边大于两边之差而小于两边之和，所以3＜c＜11，又c为奇数，c可取5、7、9。'
  does_not:
    - '三角形的周长是20厘米，两条边分别是6厘米和8厘米，第三边是20－6－8＝6（厘米）。'
special-triangles:
  shows:
    - 'Since AB = AC, the base angles are equal, so ∠B = ∠C = (180° − 40°)/2 = 70°.'
    - '∵AB＝AC，∠A＝60°，∴△ABC是等边三角形，∴BC＝AB＝5。'
  does_not:
    - 'Nina has 4 isosceles triangle stickers and 3 star stickers, 7 stickers in all.'
pythagoras:
  shows:
    - 'The ladder reaches $\sqrt{17^2 - 8^2} = \sqrt{225} = 15$ feet up the wall.'
    - '在Rt△ABC中，由勾股定理得AB²＝9²＋12²＝225，所以AB＝15。'
  does_not:
    - '三条边都已经知道了，用不着勾股定理，周长就是6＋8＋10＝24。'
rigid-motions:
  shows:
    - 'Slide every vertex 3 units right and 2 down: (x, y) → (x + 3, y − 2), so A(1, 4) lands on (4, 2).'
    - '△DEF由△ABC沿BC方向平移4cm得到，所以AD＝BE＝4cm。'
  does_not:
    - 'On reflection, the translation has 12 pages and the original has 9, so it is 3 pages longer.'
reflection-paths:
  shows:
    - 'Reflect A in the river to get A′. Then AP + PB = A′P + PB, which is shortest when A′, P and B are in line.'
    - '作点A(1，2)关于x轴的对称点A′(1，－2)，连接A′B，与x轴的交点就是所求的点P。'
  does_not:
    - '从家到学校有两条路，一条长300米，一条长450米，走300米的那条最短。'
rotation:
  shows:
    - 'Turning the triangle 60° about O takes A to A′, so OA = OA′ and ∠AOA′ = 60°.'
    - '由旋转的性质，AD＝AB，∠BAD＝90°，所以△ABD是等腰直角三角形。'
  does_not:
    - 'The class has a rotation of 4 activities with 5 children at each, so 20 children take part.'
dilation:
  shows:
    - 'With centre at the origin and scale factor 3, the point (2, −1) goes to (6, −3).'
    - '以O为位似中心，把△ABC放大到原来的2倍，则OA′＝2OA，A′B′＝2AB＝6。'
  does_not:
    - '用放大镜看一看，叶子上有3只蚂蚁，又爬来2只，一共5只。'
congruent-triangles:
  shows:
    - 'AB = AD, ∠BAC = ∠DAC and AC is shared, so △ABC ≅ △ADC by SAS.'
    - '在△ABE和△ACD中，∠A＝∠A，AB＝AC，∠B＝∠C，∴△ABE≌△ACD（ASA）。'
  does_not:
    - 'The SAS flight has 48 passengers and 6 crew, so 54 people are on board.'
similar-triangles:
  shows:
    - 'Since DE ∥ BC, $\triangle ADE \sim \triangle ABC$, so $\frac{DE}{BC} = \frac{AD}{AB} = \frac{2}{5}$ and DE = 4.'
    - '∵△AOB∽△COD，相似比为2∶3，∴面积比为4∶9，S△COD＝18。'
  does_not:
    - '这道题和上一题相似：4个三角形，每个有3条边，一共12条边。'
triangles-look-similar:
  shows:
    - 'Both triangles have a 40° angle and a 75° angle, so they are similar.'
    - '这两个三角形有两个角分别相等，都是50°和60°，所以它们相似。'
  does_not:
    - 'This is similar to the last puzzle: 5 triangles and 2 more make 7 triangles.'
geometric-proof:
  shows:
    - 'D and E are the midpoints of AB and AC, so by the midsegment theorem DE ∥ BC and DE = ½BC.'
    - '∵点P在线段AB的垂直平分线上，∴PA＝PB；同理PB＝PC，∴PA＝PC。'
  does_not:
    - '小明拿出借书证明，借了4本图形书和3本故事书，一共7本。'
parallelogram-properties:
  shows:
    - 'The diagonals of ABCD bisect each other, so it is a parallelogram, and hence AB = CD.'
    - '∵AD∥BC且AD＝BC，∴四边形ABCD是平行四边形，∴∠A＝∠C。'
  does_not:
    - 'The parallelogram has base 8 cm and height 5 cm, so its area is 40 cm².'
construction:
  shows:
    - 'Open the compasses to more than half of AB and draw arcs from A and from B. Join the two points where the arcs cross.'
    - '以O为圆心、任意长为半径画弧，交两边于M、N；再分别以M、N为圆心、大于MN一半的长为半径画弧，两弧交于P，作射线OP。'
  does_not:
    - '建筑工地上午运来35根钢管，下午运来20根，施工队一共收到55根。'
circle-theorems:
  shows:
    - '∠ACB stands on the same arc as the central angle AOB, so it is half of 100°, which is 50°.'
    - '∵PA切⊙O于点A，∴OA⊥PA，∠OAP＝90°。'
  does_not:
    - 'Before I go off on a tangent: the guitarist knows 5 chords and learns 3 more, making 8.'
arc-sector:
  shows:
    - 'The slice is 60/360 of the circle, so its curved edge is $\frac{60}{360} \cdot 2\pi \cdot 9 = 3\pi$.'
    - '扇形的面积S＝120π×6²/360＝12π。'
  does_not:
    - '教室里有4台电扇，每台3片扇叶，一共12片。'
special-right-triangles:
  shows:
    - 'In a 30-60-90 triangle the sides go 1 : √3 : 2, so a hypotenuse of 10 gives legs of 5 and 5√3.'
    - '在Rt△ABC中，∠C＝90°，∠A＝30°，所以BC＝½AB＝4。'
  does_not:
    - 'Count in thirties, 30, 60, 90, to find that three packs hold 90 paper triangles.'
herons-formula:
  shows:
    - 'The semiperimeter is 21, so the area is $\sqrt{21 \cdot 8 \cdot 7 \cdot 6} = 84$.'
    - 'p＝(5＋6＋7)/2＝9，由海伦公式得S＝√(9×4×3×2)＝6√6。'
  does_not:
    - '底和高都已知，不必用海伦公式，面积是14×12÷2＝84。'
space-geometry:
  shows:
    - 'PA is perpendicular to both AB and AD, two intersecting lines of the base, so PA is perpendicular to the plane ABCD.'
    - '因为EF∥BD，EF⊄平面BCD，BD⊂平面BCD，所以EF∥平面BCD。'
  does_not:
    - 'There is space on the plane for 90 people and 72 are in line, so 18 seats are free.'
views:
  shows:
    - 'The front and side elevations are triangles and the plan is a circle, so the solid is a cone.'
    - '主视图和左视图都是矩形，俯视图是圆，所以这个几何体是圆柱。'
  does_not:
    - '这段视频上午有30人观看，下午有45人观看，一共75人。'
coordinate-grid:
  shows:
    - 'Start at the origin, go 4 across and 3 up, and mark the point (4, 3).'
    - '小军坐在第2列第5行，用数对表示是（2，5）。'
  does_not:
    - 'The two teachers coordinate the trip and split the children into two groups (4, then 3), 7 in all.'
four-quadrants:
  shows:
    - 'For (−3, 5) we go left and then up, so the point is in Quadrant II.'
    - '点P的横坐标为正、纵坐标为负，所以P(2，－4)在第四象限。'
  does_not:
    - '大门在第3列第1行，用数对（3，1）表示。'
coordinate-formulas:
  shows:
    - 'Average the coordinates: $M = \left(\frac{2+8}{2}, \frac{-1+5}{2}\right) = (5, 2)$.'
    - '由中点坐标公式，(1＋x)/2＝3，(4＋y)/2＝－1，所以B(5，－6)。'
  does_not:
    - 'At the midpoint of the race Ian stops to tie a shoelace; he has run 4 km and has 4 km to go, 8 km in all.'
distance-formula:
  shows:
    - '$AB = \sqrt{(7-1)^2 + (10-2)^2} = \sqrt{100} = 10$.'
    - '点(1，2)到直线3x＋4y－1＝0的距离d＝|3＋8－1|/√(3²＋4²)＝2。'
  does_not:
    - '两地的距离用公式“路程＝速度×时间”来算，60×3＝180（千米）。'
perpendicular-slopes:
  shows:
    - 'The given line has slope 2/3, so a line at right angles to it has slope −3/2.'
    - '因为l₁∥l₂，所以k₁＝k₂，即2a－1＝3，a＝2。'
  does_not:
    - 'The two ski slopes run parallel, one 300 m long and one 450 m, so the second is 150 m longer.'
line-equations:
  shows:
    - 'Point-slope form gives y − 3 = 2(x − 1), or 2x − y + 1 = 0 in standard form.'
    - '直线在两轴上的截距分别为3和4，方程为x/3＋y/4＝1，即4x＋3y－12＝0。'
  does_not:
    - '小朋友排成一条直线，设后面有x人，列方程x＋5＝12，得x＝7。'
circle-equation:
  shows:
    - 'Completing the square gives $(x-2)^2 + (y+3)^2 = 25$, so the centre is (2, −3) and the radius is 5.'
    - '圆心为(1，－2)，半径为3，所求方程为(x－1)²＋(y＋2)²＝9。'
  does_not:
    - 'The circle has radius 5, so the equation for its area is A = π × 5² = 25π.'
conics:
  shows:
    - 'For $\frac{x^2}{25} + \frac{y^2}{9} = 1$ we have $c^2 = 25 - 9 = 16$, so the foci are $(\pm 4, 0)$.'
    - '双曲线中a＝2，b＝2√3，c＝4，离心率e＝2，渐近线为y＝±√3x。'
  does_not:
    - '椭圆形的跑道一圈长400米，跑2圈就是800米。'
parabola-focus:
  shows:
    - 'In $x^2 = 12y$, $4p = 12$, so the focus is (0, 3) and the directrix is $y = -3$.'
    - '抛物线y²＝4x的准线为x＝－1，由定义得|PF|＝x₀＋1＝5，所以x₀＝4。'
  does_not:
    - 'Focus on the vertex: the parabola y = (x − 1)² + 2 has its lowest point at (1, 2).'
polar-parametric:
  shows:
    - 'From x = 2t and y = t² + 1, eliminate t to get y = x²/4 + 1.'
    - 'ρ＝4cosθ两边同乘ρ，得ρ²＝4ρcosθ，即x²＋y²＝4x。'
  does_not:
    - '极地馆里有北极熊x只，列方程x＋2＝7，得x＝5。'
segment-arithmetic:
  shows:
    - 'B lies between A and C, so BC = AC − AB = 15 − 6 = 9.'
    - '∵M是AB的中点，∴MB＝½AB＝5，∴MN＝MB＋BN＝5＋3＝8（cm）。'
  does_not:
    - '一根绳子剪成两段，一段长6米，一段长9米，原来长6＋9＝15（米）。'
directions:
  shows:
    - 'Face the rising sun and you are looking east, so the library on your left is to the north.'
    - '地图上是上北下南、左西右东，邮局在学校的右上方，也就是东北方向。'
  does_not:
    - 'Follow the directions on the box: Mrs West puts in 2 eggs and then 3 more, 5 in all.'
