# Model-labelled: fragments that show each skill, and a near miss that does not.
make-ten:
  shows:
    - 'Move 2 from the 5 over to the 8 to fill the ten frame. Now it is 10 and 3, which is 13.'
    - '用凑十法：把4分成1和3，9＋1＝10，10＋3＝13。'
  does_not:
    - '妈妈做了十个包子，吃掉3个，还剩7个。'
guess-and-check:
  shows:
    - 'Try 5 and 7: that makes 12, too small. Try 6 and 8: that makes 14, just right.'
    - '先猜有3只兔、5只鸡，共22条腿，少了；再试4只兔、4只鸡，共24条腿，正好。'
  does_not:
    - 'There is no need to guess: 9 − 4 = 5 tells us straight away.'
work-backwards:
  shows:
    - 'She ended with 9. Undo the 3 she was given to get 6, then put back the 4 she ate: she began with 10.'
    - '从最后剩下的5个倒着想：送人之前是5＋3＝8个，吃掉2个之前是8＋2＝10个。'
  does_not:
    - '小车先向前走了8格，又倒着退了3格，现在在第5格。'
list-cases:
  shows:
    - 'Write down every outfit: red with jeans, red with shorts, blue with jeans, blue with shorts. That is all of them, so there are 4.'
    - '按顺序一一列举：12、13、21、23、31、32，一共能组成6个两位数。'
  does_not:
    - 'The shopping list has 2 cases of juice and 3 cases of water, so 5 cases in all.'
elimination-reasoning:
  shows:
    - 'Sam does not have the cat, and the dog belongs to Jo, so the only pet left for Sam is the fish.'
    - '小丽拿的不是语文书，也不是数学书，排除这两种，她拿的只能是美术书。'
  does_not:
    - '工人叔叔上午排除了3处故障，下午排除了2处，一共5处。'
bar-model:
  shows:
    - 'Draw one box for Tom and three boxes of the same size for Ann. The 4 boxes stand for 28, so one box is 7.'
    - '画线段图：上面一条表示哥哥的15张，下面一条比它短一截，短的这截是6张，所以弟弟有9张。'
  does_not:
    - 'Ella has 5 chocolate bars and eats 2 while building her model, so 3 bars are left.'
pairing:
  shows:
    - 'Match first with last: 1 + 20, 2 + 19, 3 + 18 and so on. Ten pairs of 21 make 210.'
    - '首尾配对，1＋9、2＋8、3＋7、4＋6都是10，再加中间的5，得45。'
  does_not:
    - '鞋架上有4双鞋，每双2只，一共8只。'
assume-all:
  shows:
    - 'If all 10 animals were hens there would be 20 legs. There are 8 more than that, and each rabbit adds 2, so 4 are rabbits.'
    - '假设8辆全是自行车，就有16个轮子，比实际少3个；每换一辆三轮车多1个轮子，所以三轮车有3辆。'
  does_not:
    - 'The farm has 6 hens and 4 rabbits, so there are 6 × 2 + 4 × 4 = 28 legs.'
overlap:
  shows:
    - 'Adding 12 and 9 counts the 4 children who play both sports twice, so there are 12 + 9 − 4 = 17 children.'
    - '两个小组的人数加起来是15＋13＝28，比全班24人多4人，这4人就是两个小组都参加的。'
  does_not:
    - '合唱队有15人，舞蹈队有13人，共15＋13＝28（人）。'
intervals-and-posts:
  shows:
    - 'The fence has 40 ÷ 5 = 8 gaps, and with a post at each end there is one more post than gaps: 9 posts.'
    - '锯成5段只要锯4次，每次3分钟，共4×3＝12（分钟）。'
  does_not:
    - 'Dad paints 8 fence posts in the morning and 5 after lunch, 13 posts in all.'
pigeonhole:
  shows:
    - 'There are 13 people and only 12 months, so at least two of them must share a birth month.'
    - '把7本书放进3个抽屉，7÷3＝2……1，不管怎么放，总有一个抽屉里至少有3本。'
  does_not:
    - '有3个抽屉，每个抽屉放4本书，一共放了3×4＝12（本）。'
number-pattern:
  shows:
    - 'The rule is add 4 each time, so after 3, 7, 11 come 15 and 19.'
    - '观察1、2、4、8，后一个数总是前一个数的2倍，接下来应填16、32。'
  does_not:
    - 'The scarf has a pretty pattern with 3 stars and 4 moons, 7 shapes in all.'
planning:
  shows:
    - 'Put the kettle on first and wash the cups while it boils. Then the whole job takes only 8 + 1 = 9 minutes.'
    - '锅里每次都烙两张：先烙1、2的正面，再烙1的反面和3的正面，最后烙2、3的反面，最少用9分钟。'
  does_not:
    - 'Ravi plans to read 8 pages today and 6 tomorrow, 14 pages in all.'
odd-one-by-weighing:
  shows:
    - 'Put three coins on each pan. If they balance, the light coin is among the other three, and one more weighing finds it.'
    - '把8个零件分成3、3、2三份，天平两边各放3个，次品在较轻的一边；若平衡就在剩下的2个里，称2次保证找到。'
  does_not:
    - '天平左边放一个苹果，右边放200克砝码，正好平衡，苹果重200克。'
