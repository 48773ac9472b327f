categories:
  - name: Whole numbers
    subfields:
      - name: Counting and place value
        points:
          - id: counting
            name: Counting on, back or all
            grade: 1
            standard: 1.OA.C.5
            description: Find how many by counting objects, fingers or tallies, forwards or backwards, in ones or tens.
            skills: [counting]
            terms: [count on, count back, counters]
          - id: numbers-to-120
            name: Reading and writing numbers to 120
            grade: 1
            standard: 1.NBT.A.1
            description: Match numerals up to 120 with number names and collections of objects.
            prerequisites: [counting]
            terms: [numeral, number chart]
          - id: compare-numbers
            name: Comparing and ordering
            grade: 1
            standard: 1.NBT.B.3
            description: Say which of two numbers, amounts or lengths is greater, and put several in order.
            prerequisites: [counting]
            skills: [compare-numbers]
            terms: [greater than, less than]
          - id: tens-and-ones
            name: Tens and ones
            grade: 1
            standard: 1.NBT.B.2
            description: Read a two-digit number as so many tens and so many ones.
            prerequisites: [numbers-to-120]
            skills: [tens-and-ones]
            terms: [tens digit, ones digit, place value]
          - id: skip-counting
            name: Skip counting and repeated addition
            grade: 2
            standard: 2.NBT.A.2
            description: Count in equal steps, or add or take away the same number again and again.
            prerequisites: [counting]
            skills: [skip-counting]
            terms: [skip count, repeated addition]
          - id: place-value-1000
            name: Hundreds, tens and ones
            grade: 2
            standard: 2.NBT.A.1
            description: Read, write and expand numbers to 1,000 by the value of each digit.
            prerequisites: [tens-and-ones]
            skills: [place-value-1000]
            terms: [hundreds digit, expanded form]
          - id: compare-three-digit
            name: Comparing three-digit numbers
            grade: 2
            standard: 2.NBT.A.4
            description: Order numbers to 1,000 by looking at the hundreds first.
            prerequisites: [place-value-1000, compare-numbers]
            terms: [hundreds place, three-digit]
          - id: number-line
            name: Whole numbers on a number line
            grade: 2
            standard: 2.MD.B.6
            description: Show numbers, sums and differences as lengths and jumps along a line.
            prerequisites: [compare-numbers, add-subtract-20]
            terms: [number line, tick mark]
          - id: rounding
            name: Rounding to the nearest ten or hundred
            grade: 3
            standard: 3.NBT.A.1
            description: Replace a whole number by the closest multiple of 10 or 100.
            prerequisites: [place-value-1000, number-line]
            skills: [rounding]
            terms: [rounding, nearest ten, nearest hundred]
          - id: place-value-10000
            name: Numbers to 10,000
            grade: 4
            standard: 4.NBT.A.2
            description: Read, write and compare four-digit numbers.
            prerequisites: [place-value-1000]
            skills: [place-value-10000]
            terms: [four-digit, thousands digit]
          - id: place-value-large
            name: Place value to a million
            grade: 4
            standard: 4.NBT.A.2
            description: Read, write and compare large numbers, in which each place is worth ten of the next.
            prerequisites: [place-value-10000]
            skills: [place-value-large]
            terms: [thousands place, ten thousands, millions place]
          - id: rounding-large
            name: Rounding to any place
            grade: 4
            standard: 4.NBT.A.3
            description: Round a whole number to the nearest thousand or a higher place.
            prerequisites: [rounding, place-value-large]
            skills: [rounding-large]
            terms: [nearest thousand, nearest million]
      - name: Addition and subtraction
        points:
          - id: add-subtract-20
            name: Adding and subtracting within 20
            grade: 1
            standard: 1.OA.C.6
            description: Put together, take away and compare amounts up to 20.
            prerequisites: [counting]
            skills: [add-subtract-20]
            terms: [addend, number bond, fact family]
          - id: add-three-numbers
            name: Adding three numbers within 20
            grade: 1
            standard: 1.OA.A.2
            description: Add three small numbers in whichever order is easiest.
            prerequisites: [add-subtract-20]
            terms: [three addends, turn-around fact]
          - id: equal-sign
            name: The meaning of the equal sign
            grade: 1
            standard: 1.OA.D.7
            description: Decide whether a number sentence is true by checking that its two parts are worth the same.
            prerequisites: [add-subtract-20]
            terms: [equal sign, number sentence]
          - id: add-tens-or-ones
            name: Adding tens or ones, and subtracting tens from tens
            grade: 1
            standard: 1.NBT.C.4
            description: Work out sums like 46 + 7 and 46 + 30, and differences like 70 − 30.
            prerequisites: [add-subtract-20, tens-and-ones]
            skills: [add-tens-or-ones]
            terms: [ten more, ten less]
          - id: subtract-tens-or-ones
            name: Subtracting tens or ones within 100
            grade: 2
            standard: 2.NBT.B.5
            description: Take a one-digit number or whole tens from a two-digit number, as in 52 − 7.
            prerequisites: [add-tens-or-ones]
            skills: [subtract-tens-or-ones]
            terms: [decompose a ten, ungroup]
          - id: add-subtract-100
            name: Adding and subtracting within 100
            grade: 2
            standard: 2.NBT.B.5
            description: Add and subtract two-digit numbers, with or without regrouping.
            prerequisites: [add-tens-or-ones, subtract-tens-or-ones]
            skills: [add-subtract-100]
            terms: [regroup, partial sums]
          - id: add-subtract-hundreds
            name: Adding and subtracting round numbers to 1,000
            grade: 2
            standard: 2.NBT.B.8
            description: Work mentally with whole tens and hundreds, as in 300 + 40 and 800 − 500.
            prerequisites: [place-value-1000, add-tens-or-ones]
            skills: [add-subtract-hundreds]
            terms: [whole hundreds, mental math]
          - id: add-subtract-1000
            name: Adding and subtracting within 1,000
            grade: 2
            standard: 2.NBT.B.7
            description: Add and subtract three-digit numbers place by place.
            prerequisites: [add-subtract-100, add-subtract-hundreds]
            skills: [add-subtract-1000]
            terms: [regroup, compose a hundred]
          - id: add-subtract-thousands
            name: Adding and subtracting round numbers to 10,000
            grade: 4
            standard: 4.NBT.B.4
            description: Work with whole hundreds and thousands, as in 2,400 + 3,000.
            prerequisites: [add-subtract-hundreds, place-value-10000]
            skills: [add-subtract-thousands]
            terms: [whole thousands, thousands place]
          - id: add-subtract-10000
            name: Adding and subtracting within 10,000
            grade: 4
            standard: 4.NBT.B.4
            description: Add and subtract four-digit numbers in columns.
            prerequisites: [add-subtract-1000, place-value-10000]
            skills: [add-subtract-10000]
            terms: [standard algorithm, four-digit]
          - id: add-subtract-large
            name: Adding and subtracting large numbers
            grade: 4
            standard: 4.NBT.B.4
            description: Use the column method on numbers above 10,000.
            prerequisites: [add-subtract-10000]
            skills: [add-subtract-large]
            terms: [standard algorithm, multi-digit]
