# Model-labelled: fragments that show each skill, and a near miss that does not.
halves-quarters:
  shows:
    - 'Cut the pizza into four equal pieces. Each piece is a quarter of the pizza.'
    - '把这张圆纸对折，分成同样大的两份，每份就是它的一半。'
  does_not:
    - '半路上又上来3个人，车上现在有5＋3＝8（人）。'
fraction-concept:
  shows:
    - 'The ribbon is cut into 8 equal parts and 3 are red, so 3/8 of it is red.'
    - '把一个蛋糕平均分成6份，其中的5份就是它的六分之五。'
  does_not:
    - 'The party is on 3/8, that is, March 8, and 6 + 2 = 8 friends are coming.'
compare-simple-fractions:
  shows:
    - 'Fifths are bigger pieces than eighths, so $\frac{2}{5} > \frac{2}{8}$.'
    - '分母相同，看分子，3/7＜5/7，所以小刚吃得多。'
  does_not:
    - '比一比两人的考试分数：92＞88，小刚的分数高。'
simple-equivalent-fractions:
  shows:
    - 'On the fraction strips, two fourths cover exactly the same length as one half, so 2/4 = 1/2.'
    - '从图上看，涂色的1/3和2/6一样大，所以1/3＝2/6。'
  does_not:
    - 'One of the 4 equal parts is shaded, so the shaded part is 1/4.'
equivalent-fractions:
  shows:
    - 'Divide top and bottom by 6: $\frac{18}{24} = \frac{3}{4}$.'
    - '分子、分母同时乘5，分数的大小不变，3/7＝15/35。'
  does_not:
    - '大约分给了20个小朋友，每人2块，一共约40块。'
compare-fractions:
  shows:
    - '3/4 is 9/12 and 5/6 is 10/12, so 5/6 is the larger.'
    - '先通分：2/3＝10/15，3/5＝9/15，所以2/3＞3/5。'
  does_not:
    - 'Both are ninths, and 7 pieces are more than 4, so 7/9 > 4/9.'
mixed-numbers:
  shows:
    - 'Eleven quarters make 2 wholes with 3 quarters over, so 11/4 = 2¾.'
    - '把带分数化成假分数：$3\frac{1}{5}=\frac{16}{5}$。'
  does_not:
    - '一张饼平均分成5份，小明带走其中2份，就是2/5。'
add-like-fractions:
  shows:
    - 'Two sevenths and three sevenths make five sevenths of the garden.'
    - '分母不变，分子相减：7/9－2/9＝5/9。'
  does_not:
    - 'Since 3/7 is more than 2/7, Max dug more of the garden.'
add-tenths-hundredths:
  shows:
    - 'Three tenths is 30 hundredths, so 3/10 + 4/100 = 34/100.'
    - '两天一共修了全长的$\frac{7}{10}+\frac{15}{100}=\frac{70}{100}+\frac{15}{100}=\frac{85}{100}$。'
  does_not:
    - '3/10＋4/10＝7/10，两人一共吃了这块巧克力的7/10。'
add-unlike-fractions:
  shows:
    - 'Together they ate $\frac{1}{3} + \frac{1}{4} = \frac{4}{12} + \frac{3}{12} = \frac{7}{12}$ of the pie.'
    - '先通分再减，5/6－3/8＝20/24－9/24＝11/24。'
  does_not:
    - 'Unlike her brother, Zoe had seconds: she ate 1/8 + 2/8 = 3/8 of the pie.'
fraction-as-division:
  shows:
    - 'Three pizzas shared by 4 people is 3 ÷ 4, so each gets 3/4 of a pizza.'
    - '被除数作分子，除数作分母，5÷8＝5/8，每段长5/8米。'
  does_not:
    - '12÷4＝3，每人分到3块饼。'
whole-times-fraction:
  shows:
    - 'Five batches need 5 × 2/3 = 10/3 cups of flour.'
    - '3个2/9相加，可以写成2/9×3＝6/9＝2/3。'
  does_not:
    - 'The whole pie has 8 slices and we eat 3, so 3/8 of it is gone.'
fraction-of-quantity:
  shows:
    - 'Three fifths of the 40 pupils walk: $\frac{3}{5} \times 40 = 24$.'
    - '把全书120页看作单位“1”，已读120×3/4＝90（页）。'
  does_not:
    - '全班40人平均分成5组，每组40÷5＝8（人）。'
multiply-fractions:
  shows:
    - 'Multiply the tops and multiply the bottoms: 2/3 × 4/5 = 8/15.'
    - '种玉米的面积是$\frac{1}{2}\times\frac{3}{5}=\frac{3}{10}$公顷。'
  does_not:
    - 'Both times she walked 2/7 of the trail, so she covered 2/7 + 2/7 = 4/7 of it.'
divide-unit-fractions:
  shows:
    - 'Each metre holds 4 quarter-metre pieces, so 3 ÷ 1/4 = 12 pieces.'
    - '把1/3张纸平均分成2份，每份是1/3÷2＝1/6张。'
  does_not:
    - '把一张纸平均分成6份，每份是它的1/6。'
divide-fractions:
  shows:
    - 'Keep, change, flip: $\frac{3}{4} \div \frac{2}{5} = \frac{3}{4} \times \frac{5}{2} = \frac{15}{8}$.'
    - '8/9÷2/3＝8/9×3/2＝4/3，所以每小时走4/3千米。'
  does_not:
    - 'Divide the cake into 8 equal slices; 3 of those slices are 3/8 of the cake.'
complex-fractions:
  shows:
    - 'Her speed is $\frac{\frac{1}{2}}{\frac{1}{4}} = 2$ miles an hour.'
    - '分子、分母同乘12：$\dfrac{\frac{2}{3}}{\frac{3}{4}}=\dfrac{8}{9}$。'
  does_not:
    - '这道分数题看着复杂，其实就是2/7＋3/7＝5/7。'
decimal-tenths:
  shows:
    - 'Seven of the ten strips are shaded, which we write as 0.7.'
    - '3分米是十分之三米，写成小数是0.3米。'
  does_not:
    - 'As in Lesson 2.3, count on from 6 to get 7, 8, 9.'
decimal-places:
  shows:
    - '0.45 is 45 hundredths and 0.54 is 54 hundredths, so 0.45 < 0.54.'
    - '2.36中的6在百分位上，表示6个0.01。'
  does_not:
    - '把1平均分成10份，其中的4份是0.4。'
thousandths:
  shows:
    - 'The thousandths digit of 3.278 is 8, so to two decimal places it is 3.28.'
    - '0.125里面有125个千分之一。'
  does_not:
    - 'The town has 3,278 people, and the 3 stands for three thousands.'
add-tenths:
  shows:
    - 'The two ribbons measure 1.4 + 2.8 = 4.2 metres together.'
    - '3.5－1.7＝1.8（米），还剩1.8米。'
  does_not:
    - '1.4比2.8小，所以红丝带短一些。'
add-decimals:
  shows:
    - 'Line up the points and write 12.6 as 12.60: 12.60 − 4.85 = 7.75 kg.'
    - '两段路共长3.47＋2.86＝6.33（千米）。'
  does_not:
    - 'Because 4.85 is greater than 4.58, the first parcel is heavier.'
money-decimals:
  shows:
    - 'The sandwich and juice cost $3.75 + $1.50 = $5.25, so the change from $10 is $4.75.'
    - '一共要付6.45＋8.30＝14.75（元）。'
  does_not:
    - '一支笔3元，一个本子5元，一共3＋5＝8（元）。'
shift-decimal-point:
  shows:
    - 'Each digit becomes worth a hundred times as much, so 3.47 × 100 = 347.'
    - '除以1000，小数点向左移动三位，52.6÷1000＝0.0526。'
  does_not:
    - 'Ten boxes of 7 pencils hold 7 × 10 = 70 pencils.'
multiply-decimals:
  shows:
    - '24 × 13 = 312, and there are two decimal places in all, so 2.4 × 1.3 = 3.12.'
    - '买苹果要付5.6×2.5＝14（元）。'
  does_not:
    - '两袋苹果共重5.6＋2.5＝8.1（千克）。'
divide-decimals:
  shows:
    - 'We can cut $7.2 \div 0.6 = 72 \div 6 = 12$ pieces.'
    - '除到个位有余数，点上小数点添0继续除，27÷4＝6.75。'
  does_not:
    - '27 ÷ 4 = 6 remainder 3, so 3 marbles are left over.'
repeating-decimals:
  shows:
    - 'The remainders keep coming back, so $4 \div 11 = 0.\overline{36}$.'
    - '10÷3＝3.333…，数字3依次不断重复出现，商是循环小数。'
  does_not:
    - '3÷8＝0.375，正好除尽。'
repeating-to-fraction:
  shows:
    - 'Let x = 0.4545…, so 100x = 45.4545… and 99x = 45. Then x = 5/11.'
    - '设$x=0.\dot{7}$，则$10x=7.\dot{7}$，两式相减得9x＝7，所以x＝7/9。'
  does_not:
    - '0.75是百分之七十五，化成分数是75/100＝3/4。'
