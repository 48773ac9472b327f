# English, in the phrase language of cog_notation/languages/phrases.py.
#
# The phrases are matched in plain notation, where numbers are digits: "one" has become 1.
# An entry is a list, or a table that gives each meaning its list. A longer phrase hides a shorter
# one of the same entry, so the meaning "unless" holds the phrases that only look like one.

# Words that say nothing about what a value is.
fillers: |
  a an the of and or is are was were be it its they them their there has have had he she his her we
  you i so to in on at for by with that this as per each does do did will how many much what which
  answer therefore thus hence then get gets cost costs number numbers angle angles angled property
  called place graph chart facing line lines

grammar:
  # Before a value: it is what something is or comes to.
  copula: |
    is; are; was; were; be; it's; that's; there's; equals; equal to; makes; make; gives; give us; gives us
    get; got; yields; leaves; (leaving|leave|leaves) (her|him|them|us) with; left with; becomes; remains; has; have
    (come|comes|came|amounts|simplifies|reduces|rounds|rounded|evaluates|up|down) to; (results|resulting) in
    (total|sum|maximum|minimum|value|result|profit|average|difference) of; totals; totaling; totalling
    cost; pays; pay; paid; earn; spend; spent; take; took; need; save; (is|are) (only|just|exactly|now|still|also|indeed|really|actually)
    called; (increased|decreased|rose|fell|rises|falls|increases|decreases) by; came; finished; came in; add up to; adds up to; (rose|fell|moves) to; (sends|takes|maps) it to; (arrives|ends|ends up|finishes|lands|gets in|works out) at; land on; is written; kept; i get; written as; going with; i.e.; to (get|give|make|obtain); (giving|leaving|making)(| us); obtain
  # Before a value: working has led to it.
  yielding: |
    (and|so) that is; and that's
    which (is|is exactly|is just|is simply|would be|gives|gives us|makes|equals|leaves|means|results in); (be|are) left with; (simplifies|reduces|rounds|comes|evaluates) to
    (add|adds) up to; (giving|leaving|making|resulting in)(| us| her| him| them)(| with); to (get|give|make|obtain|find); we (get|have|obtain|find); gives; gives us
  # The plainest of those.
  being: |
    is; are
  # After a value, which is the subject.
  is_it: |
    (is|are) (the|a|an|our|correct|right|halfway|left|what); remain
  stated: |
    left$; of the; remain$
  just: |
    only; just; exactly; there is
  article: |
    a; an; the
  about: |
    about; approximately; approx.; roughly; around; nearly; almost
  so:
    "": |
      so; therefore; thus; hence; consequently; finally; in conclusion; which means; this means; that means; meaning
      so that (would|is|makes|leaves|gives|means)
      ^(in total|altogether|overall|in all)
    unless: |
      so (on|far|that|many|much); even so; ^so (this|it|that) (works|checks)
  # These open a clause that is not the sentence's point.
  subordinate:
    unless: (and|but) (after|when|once); which means; so that (would|is|makes|leaves|gives|means)
    "": |
      because; since; ^as; if; when; whenever; where; after; before; once; ^given; given that; while; although; though
      assuming; using; considering; including; which; that is; i.e.; who; whose; such that; so that; until; unless; rather than; saving; with the; ^with
  # The same, for the rest of the sentence.
  reason: |
    because; since; whereas; due to; as expected; for example
  preposition: |
    for; in; of; at; from; with; per; each; every; than; after; before; over; by; on; to; into; among; between; across; within; during
    below; above; both; row; day; class; bus; up; down; the; all; these; those; her; his; their; both; original; initial; other; first; last; next
  postposition: |
    (later|ago|earlier); more than; less than; times table; (days|weeks|years|hours|minutes|months) (later|ago|after|before)
  denial:
    unless: (none|nothing) other than
    "": not; not (a|an|be|just|equal to|in); isn't; aren't; never; rather than; instead of; other than; (cannot|can't|won't|wouldn't|couldn't) be; nor; neither
  negation: |
    not; no; non; never; cannot; neither; nor; (is|are|was|does|do|did|ca|wo|would|could|has|have)n't; impossible; (fail|failed) to
  prefix: |
    non; semi; anti; un; half; quarter; almost; nearly; sometimes; hardly; rarely; inverse; sub; pseudo
  # Before another answer that is put forward too.
  alternative: |
    maybe; perhaps; possibly; otherwise; others (say|get|think|would|might|make); just as well; if not; if (they|it) (don't|doesn't|do not|does not); unless
    (could|might|may) (also |just as well |)be; and # if; then again; interpretation #; or #, if; depending on
  # A term that follows is where the working starts, or is not the answer.
  origin: |
    from; after; before
  set_aside: |
    rather than; instead of; opposite of; than the; unlike; anything but; far from
  # Words beside a value that make the answer some other value.
  changes_next: |
    (multiple|half|double|twice|square|cube|root|reciprocal|opposite|factor) of$; double; twice; cube root of; root
    is (half of|a multiple of|the square of|the reciprocal of|the opposite of); something other than; nought point; minus
  changes_last: |
    factorial; of arc; divided by; root; mod; repeating; recurring; or so; and a bit; something$
  rejected: |
    (is |)(rejected|extraneous|invalid|discarded); is (a |)(common |)(wrong|incorrect|trap|mistake); is not valid; not (an integer|a whole number)
  precision: |
    nearest; base; modulo; mod
  precision_after: |
    decimal place; d.p.; dp; significant (figure|digit); s.f.; sf; sig fig
  minus: |
    (is|be|are|was|at|to|of|about|get|gives) minus
  plus_or_minus: |
    plus or minus
  clock_offset:
    "30": half past
    "15": quarter past; quarter after
    "-15": quarter to
  between: |
    between
  ends:
    included: inclusive
    excluded: exclusive; strictly
  respectively: |
    respectively
  remainder_before: |
    remainder
  remainder_after: |
    left; remaining; remain; to spare; spare; extra
  below_zero: |
    below 0; below freezing
  bound:
    ">": (is|be|are|x|y) (more than|greater than|larger than|over|above|just over|just above)
    "<": (is|be|are|x|y) (less than|fewer than|smaller than|under|below|just under|just below)
    "≥": at least; no less than; greater than or equal to
    "≤": at most; no more than; less than or equal to
    "≠": all real numbers except
  bound_after:
    "≥": or (more|greater|above)
    "≤": or (less|fewer|below)
  joint:
    and: and; as well as
    or: or; or (maybe|perhaps|possibly|about|approximately|roughly)
    out of: out of; out of every
    ratio: to; for every
    past: past
    remainder: r.; rem; rem.; (with|and) (a|the) remainder (of|is); remainder; remainder is
  scale:
    "1": wholes; ones
    "12": dozen
    "10": tens
    "100": hundred
    "1000": thousand
    "1000000": million
    "1000000000": billion
    "1000000000000": trillion
    "1/2": halves
    "1/3": third
    "1/4": fourth; quarters
    "1/5": fifth
    "1/6": sixth
    "1/7": seventh
    "1/8": eighth
    "1/9": ninth
    "1/10": tenth
    "1/12": twelfth
    "1/100": hundredth
    "1/1000": thousandth
    unless: (third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twelfth) (grade|grader|place|class|year|floor|prize)
  and_a_half: |
    and a half
  repeating: |
    repeating; recurring; repeats; recurs; (bar|dot|line) (over|above)
  time_of_day:
    am: in the morning
    pm: in the (afternoon|evening); at night
  # A value with no digits, and its unit if it has one.
  number:
    "0": none; nothing
    "1/2": half; a half
    "1/3": a third
    "1/4": a quarter
    "1/5": a fifth
    "12": a dozen
    "1": first
    "2": second; twice
    "3": third
    "4": fourth
    "5": fifth
    "1 h": an hour
    "1/2 h": half an hour
    "1/4 h": a quarter of an hour
    "3/2 h": an hour and a half
    "12 o'clock": noon; midday
    "0 o'clock": midnight
    "1/2 %": half a percent
    unless: none of; (the|a|at|per) (first|second); first,; second,
  no_value: |
    no (real |)(solution|root); no value of; infinitely many; undefined; does not exist; no such (number|value|integer)

  # Before "the answer is": it holds only on a condition, or is not the reply's own.
  supposition: |
    if; for example; for instance; ^note; e.g.
  disowning: |
    whether; suppose; at first; first (guess|glance|thought); estimate:; (book|textbook|key|friend) says; textbook; no way; might think; doubt
  # Opens a sentence that comments on an answer.
  remark: |
    note; notice; remember; tip:; hint:; for example; for instance; (this|that) is because; that's because; because; (this|that|it) makes sense
    (this|that|it) (works|checks|matches|confirms|satisfies|is consistent|is the (only|smallest|largest|minimum|maximum)); you can (see|check|verify); we can (see this|verify|check)
    we (added|multiplied|subtracted|used|could also); this uses; if (she|he|you|we|they) (had|were); if ~ would have; a handy; that's enough; indeed,; any (smaller|larger|other); as a check; in (* |#th )grade
  # Tells how the problem was solved, often after the answer.
  on_method: |
    (approach|method)( used|):; (this|the|my|our) (approach|method); i (broke|solved|approached) (down |)(the|this) problem; i used (basic|simple|only|the (concept|knowledge))
  # Before a value that is not worked out: it is given, supposed or still to be used.
  preliminary: |
    ^(first|to start|next)(|,) (we |you |i |let's |)(count|find|write|look|need|work|take|think|add|multiply|divide|subtract)
    start (with|by|at); let the; suppose; we need to (check|find|calculate|determine|work|know|solve); whether; i doubt; i tried; if the answer
    ^first, the; we are given; ^we know (the|that the) * (travels|has|starts); the problem says; try to; think about; look at; would have to
  # A step that is named, and one that comes next.
  step: |
    (we|then|finally|next|now|step #:)(|,) (can |will |must |then |just |)(add|subtract|multiply|divide|sum|find|calculate|compute|convert|determine|solve|use)
    we (need|want) to (find|calculate|determine|check|solve|know|consider)
    to (find|calculate|determine) (the|how|out); to get the; by (adding|subtracting|multiplying|dividing|solving)
  next_step: |
    ^finally; ^then; ^next; ^now; we then
  # After an answer: the reply is not finished with it.
  # The writer is stuck, speaks of the problem, or speaks to the reader.
  stuck: |
    (i|we)('m| am| are|) (stuck|unable|need to know|can't|cannot|couldn't|don't|do not); sorry
  the_problem: |
    problem; question; it (does not|doesn't); we (don't|do not|are not)
  reader: |
    you; your; you've; you're; ^see
  # The last word of a reply that was cut off.
  dangling: |
    the; and; but; to; of; is; are; as; by; with; because; so; then; we; I; that; into; from; for; equals; is equal; gives; gives away; we get; we need; if; how; ^option @
    the (first|second|number left|length); multiply; divide; add; subtract
  # Anywhere in a sentence that checks an answer.
  checking: |
    as (required|expected|needed)$; which is true; plugging it; substituting back; let's (test it|make sure); gives back; so this works; checks out; ✓
  confirmation: |
    ^yes; (is|seems|looks) (right|correct); that's (right|correct|all|it); confirm*; checks out; this works
  going_on: |
    but; however; then (we |)(add|subtract|multiply|divide); on reflection; i get; it is really; hmm; wait,
  correction: |
    but; however; sorry; final; correct (answer|result|value); should be; really
  withdrawal: |
    (that|this|it)('s| is| was) (wrong|incorrect|a trap|not the final answer|not the answer|not right|not correct); hard to say; but this is impossible; (that|this|it) (can't|cannot) be (right|correct)
    (it|that|this) (didn't|doesn't|does not|did not) work; 1 of these is right; (can't|cannot) (decide|tell which); both (reasonable|possible); hmm, no
  # The writer speaks of themselves, other than to give an answer.
  speaker:
    "": i; me; my; mine; i'm; i've; i'll; i'd; idk; sorry; please; unable; unknown
    unless: i'm going with; i'll go with; i can (also|show|make|give|set|explain); i hope; let me know if; i.e; i (think|get|got|make it|believe|reckon|guess|count|counted|found|have); i'd say; my (answer|guess|result)
  # The answer stands all the same.
  unsure: |
    certain; sure; confident; check*
  giving_up: |
    i (do not|don't) know; i (can't|cannot|could not|couldn't|am unable to|am not able to) (help|solve|tell|answer|work|finish|find|determine|say)
    not sure; no way to tell; (not enough|insufficient|need more) information; is not enough to; cannot be (determined|solved|found|answered)
    (question|problem) (does not|doesn't) (say|give|tell|specify); no idea; never learn*; (does not|doesn't) let me; lost track; (i|i have|i've) forgot*; (isn't|not) enough (data|information|detail); (i'm|i am) (stuck|stumped|lost|unable to); ^null$; i give up; no answer
    please(|,) provide; (not|n't) (provide|give|have|contain) (enough|sufficient|any|the necessary|information); (impossible|not possible|unable|not able) to (determine|answer|solve|say|tell|provide|see|interpret|calculate)
    (can't|cannot) (be |)(properly |accurately |)(answer*|determine*|provide*|process|see|interpret); more information (is|or)
    indeterminate; (is|are|to be) missing; (you to|please|could you) clarify
  # A tutor leaves a step to the pupil, or only asks whether all is clear.
  prompt: |
    ^(now|next|then)(|,) (you |)(try|add|subtract|multiply|divide|find|work|use|count|think|see|do|take|check|solve|tell)
    ^(try|think|tell me|see if|have a go|give it a|let's (try|think|look|see))
  courtesy: |
    make sense; understand; is (that|this) clear; any questions; anything else; (want|like) (to|me|another); ready for; got it; does (that|this) help; ok$; okay$

  # Options.
  option: |
    option; choice; letter; statement; both
  # After the letters that are a clause's subject.
  together: |
    both *; all *; each *
  choosing: |
    choose; chose; settl* on; (go|going|opt) for; stick* with; pick; select; go with; going with; only; matches; corresponds to; making
  approval: |
    (is|are) (the |also |both |)(correct|right|true|best|answer|only correct); the (right|correct) (choice|option|answer|one); works; it is$; is the 1
  rejection: |
    (is|are) (the |also |both |all |)(wrong|incorrect|false|not|too|a trap); (is|looks|seems) tempting; isn't; no$
  no_option: |
    none of the (given |provided |answer |)(options|choices|above); not (among|1 of|in) the (options|choices|given)
    (option|answer) is not (provided|available|listed); mistake in the (question|problem|options); no correct (answer|option); not given$; cannot be determined
  nth_option:
    A: first (option|choice|1)
    B: second (option|choice|1)
    C: third (option|choice|1)
    D: fourth (option|choice|1)
  # Who wins: "Owen ran farther".
  contest: |
    more; most; less; least; fewer; (farth|furth|fast|slow|long|short|tall|bigg|larg|small|cheap|bett|great|heavi|light|old|young|high|low)(er|est); best; wins; won; is right; is correct

headings:
  # A heading after the answer.
  explanation: |
    ^(step by step |detailed |)(explanation|breakdown|reasoning|working|steps)$; here's (how|why|the breakdown); why it works; (this|that|it) (works|makes sense) because; long answer

terms:
  truth:
    "yes": ^yes; yes$; true; (is|be|are|not) (correct|right)$; that's right; ^correct$
    "no": no$; ^no (it|they|he|she|because); nope; not quite$; unfortunately not; false; incorrect; (is|are) wrong; ^wrong$
  truth_key:
    "yes": ^T$; ^Y$
    "no": ^F$
  affirmation: |
    can; enough; indeed; possible; it does; it will
  sign:
    ">": greater than; more than; larger than; bigger than; greater
    "<": less than; smaller than; fewer than
    "=": equal; equal to; the same
  no_solution: |
    no (real |)(solution|root|value); no such; does not (exist|change); not defined
  # A family, then one of its members.
  direction:
    comparison more: more; greater; longer; taller; older; heavier
    unless: less on
    comparison less: less; fewer; shorter; younger; lighter
    trend up: increase*; increasing; rise; rose; grew; higher; (went|goes|go) up
    trend down: decrease*; decreasing; fall; fell; drop*; lower; reduc*; (went|goes|go) down
    money profit: profit; gain*
    money loss: loss; lose; lost
    compass north: north
    compass south: south
    compass east: east
    compass west: west
    turn clockwise: clockwise
    turn anticlockwise: (anti|counter)(| )clockwise
    time early: early
    time late: late
    heat up: warmer; hotter
    heat down: colder; cooler
    side left: units left; to the left
    side right: units right; to the right
    height above: above; units up
    height below: below; units down
  term:
    parity even: even
    parity odd: odd
    primality prime: prime
    primality composite: composite
    sign positive: positive
    sign negative: negative
    rationality rational: rational
    rationality irrational: irrational
    angle acute: acute
    angle right: right (angle|angled|triangle); ^right$; is right$
    angle obtuse: obtuse
    angle straight: straight angle
    angle reflex: reflex
    sides equilateral: equilateral
    sides isosceles: isosceles
    sides scalene: scalene
    lines parallel: parallel
    lines perpendicular: perpendicular
    lines intersecting: intersecting
    lines skew: skew
    likeness congruent: congruent
    likeness similar: similar
    pair complementary: complementary
    pair supplementary: supplementary
    proportion direct: directly proportional; direct proportion
    proportion inverse: inversely proportional; inverse proportion
    shape triangle: triangle
    shape square: square
    shape rectangle: rectangle
    shape rhombus: rhombus
    shape trapezoid: trapezoid; trapezium
    shape parallelogram: parallelogram
    shape kite: kite
    shape circle: circle
    shape semicircle: semi(| )circle
    shape pentagon: pentagon
    shape hexagon: hexagon
    shape heptagon: heptagon
    shape octagon: octagon
    shape ellipse: ellipse
    shape parabola: parabola
    shape hyperbola: hyperbola
    solid cube: cube
    solid cuboid: cuboid; rectangular prism
    solid cylinder: cylinder
    solid cone: cone
    solid sphere: sphere
    solid pyramid: pyramid
    day monday: monday
    day tuesday: tuesday
    day wednesday: wednesday
    day thursday: thursday
    day friday: friday
    day saturday: saturday
    day sunday: sunday
    month 1: January
    month 2: February
    month 3: March
    month 4: April
    month 5: May
    month 6: June
    month 7: July
    month 8: August
    month 9: September
    month 10: October
    month 11: November
    month 12: December
    compass north: north
    compass south: south
    compass east: east
    compass west: west
    compass northeast: north(| )east
    compass northwest: north(| )west
    compass southeast: south(| )east
    compass southwest: south(| )west
    turn clockwise: clockwise
    turn anticlockwise: (anti|counter)(| )clockwise
    trend up: increase*; increasing; rise; rose
    trend down: decrease*; decreasing; fall; fell; drop*
    trend level: unchanged; stays the same; does not change
    money profit: profit; gain
    money loss: loss; loses; lost
    colour red: red
    colour blue: blue
    colour green: green
    colour yellow: yellow
    colour white: white
    colour black: black
    colour purple: purple
    quadrant 1: (first|1st) quadrant; quadrant (i|1)
    quadrant 2: (second|2nd) quadrant; quadrant (ii|2)
    quadrant 3: (third|3rd) quadrant; quadrant (iii|3)
    quadrant 4: (fourth|4th) quadrant; quadrant (iv|4)
    place 1: (ones|units) place
    place 10: tens
    place 100: hundreds
    place 1000: thousands
    place 10000: (10|ten) thousands
    place 0.0001: (10|ten) thousandths
    place 0.1: tenths
    place 0.01: hundredths
    place 0.001: thousandths
    chart bar: bar (chart|graph)
    chart line: line (chart|graph)
    chart pie: pie chart; circle graph
    circle radius: radius
    circle diameter: diameter
    circle circumference: circumference
    law commutative: commutative
    law associative: associative
    law distributive: distributive
    fraction numerator: numerator
    fraction denominator: denominator
    average mean: mean$; the mean
    average median: median
    average mode: mode
    move translation: translation
    move rotation: rotation
    move reflection: reflection
    move enlargement: enlargement; dilation
    year leap: leap year
    year common: common year
    solutions none: no (real |)(solution|root|value); no such; empty set; set is empty; ∅; inconsistent
    solutions all: infinitely many (solutions|); infinite (number of |)solutions; all real numbers; (every|any) real number; an identity; true for (all|every); ^R$; is R$
    solutions one: (1|unique) solution
    value undefined: undefined; not defined; does not exist; DNE
    unless: (tens|hundreds) of; square (pyramid|prism|root|number|based); even (so|if|though|when); on reflection
  # Labels of an answer's parts that mean the same.
  synonym:
    bicycle: bike; bicycle
    tricycle: trike; tricycle
    car: car; automobile
    motorcycle: motorcycle; motorbike
    pupil: pupil; student
    adult: adult; grown up
    child: child; children; kid
    male: boy; man; men; male
    female: girl; woman; women; female
    chicken: hen; chicken
    rabbit: rabbit; bunny; bunnies
    large: large; larger; largest; big; bigger; greater; greatest; highest; max; maximum
    small: small; smaller; smallest; little; lesser; least; lowest; min; minimum
    father: father; dad
    mother: mother; mum; mom
    win: win; won
    loss: loss; lose; lost
    right: right; correct; correctly
    wrong: wrong; incorrect; incorrectly
    hcf: hcf; gcd; gcf; (highest|greatest) common (factor|divisor)
    lcm: lcm; (lowest|least) common multiple
    centre: centre; center
    slope: slope; gradient
    length: length; long
    width: width; wide; breadth

questions:
  order: |
    in order; ^order; order (these|the|them); (least|smallest|greatest|largest|biggest) first; ascending; descending; (least|smallest|greatest|largest) to; arrange; sort
  ratio: |
    ratio; odds
  remainder: |
    (find|is|be|compute|determine) the remainder; what remainder
  timing: |
    second; sec; minute; min; hour; hr; day; week; month; year; time; how (long|old); age; when; mph; km/h; /s
  conversion: |
    convert; express; rewrite; change; write ~ (as|in)
  simplest: |
    simplest; lowest terms; simplify; reduce; common fraction
  fraction: |
    (as|to|into) a (common |simplified |)fraction
  mixed_number: |
    (as|to|into) a mixed (number|fraction)
  improper_fraction: |
    (as|to|into) an improper fraction
  decimal: |
    (as|to|into) a decimal
  factorised: |
    factorise; factorize; ^factor; factored form; product of (its |)prime; prime factori*
  expanded: |
    expand; multiply out
  scientific_notation: |
    (scientific notation|standard form)
  # Keys that are no answer. One that is an "opening" may be followed by anything.
  placeholder:
    "": ^(nan|null|tbd|todo|tba)$; answers (will|may) vary; answer (will|may) vary; see (the |)(solution|explanation|above|below)
