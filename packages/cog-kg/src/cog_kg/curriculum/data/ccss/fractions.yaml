categories:
  - name: Fractions and decimals
    subfields:
      - name: Understanding fractions
        points:
          - id: halves-quarters
            name: Halves and quarters
            grade: 1
            standard: 1.G.A.3
            description: Split a whole into two or four equal shares and name them in words.
            prerequisites: [shapes]
            skills: [halves-quarters]
            terms: [halves, fourths, equal shares]
          - id: thirds
            name: Thirds of a shape
            grade: 2
            standard: 2.G.A.3
            description: Split a shape into three equal shares, and see that equal shares can look different.
            prerequisites: [halves-quarters]
            terms: [thirds, partition]
          - id: fraction-concept
            name: Fractions as parts of a whole
            grade: 3
            standard: 3.NF.A.1
            description: Write a number of equal parts of a whole with a numerator and a denominator.
            prerequisites: [thirds]
            skills: [fraction-concept]
            terms: [fraction, numerator, denominator, unit fraction]
          - id: fraction-number-line
            name: Fractions on a number line
            grade: 3
            standard: 3.NF.A.2
            description: Place a fraction by cutting each unit of a number line into equal lengths.
            prerequisites: [fraction-concept, number-line]
            terms: [unit interval, fraction strip]
          - id: compare-simple-fractions
            name: Comparing fractions with a like numerator or denominator
            grade: 3
            standard: 3.NF.A.3.d
            description: Compare two fractions by the number of parts or by the size of the parts.
            prerequisites: [fraction-concept]
            skills: [compare-simple-fractions]
            terms: [same denominator, same numerator]
          - id: simple-equivalent-fractions
            name: Simple equivalent fractions
            grade: 3
            standard: 3.NF.A.3.b
            description: Recognize that fractions like 1/2 and 2/4 name the same amount.
            prerequisites: [fraction-number-line]
            skills: [simple-equivalent-fractions]
            terms: [equivalent fractions, fraction strip]
          - id: equivalent-fractions
            name: Renaming and simplifying fractions
            grade: 4
            standard: 4.NF.A.1
            description: Multiply or divide the numerator and denominator by the same number.
            prerequisites: [simple-equivalent-fractions, factors-multiples]
            skills: [equivalent-fractions]
            terms: [common denominator, lowest terms, simplest form]
          - id: compare-fractions
            name: Comparing unlike fractions
            grade: 4
            standard: 4.NF.A.2
            description: Compare any two fractions by renaming them or by using a benchmark such as 1/2.
            prerequisites: [equivalent-fractions, compare-simple-fractions]
            skills: [compare-fractions]
            terms: [benchmark fraction, common denominator]
          - id: mixed-numbers
            name: Mixed numbers and improper fractions
            grade: 4
            standard: 4.NF.B.3.b
            description: Write an amount greater than one either as wholes and a part or as a single fraction.
            prerequisites: [fraction-number-line]
            skills: [mixed-numbers]
            terms: [mixed number, improper fraction]
          - id: fraction-as-division
            name: A fraction as a quotient
            grade: 5
            standard: 5.NF.B.3
            description: Read a/b as a divided by b, as when 3 pizzas are shared by 4 people.
            prerequisites: [fraction-concept, division-facts]
            skills: [fraction-as-division]
            terms: [fraction bar, fractional quotient]
      - name: Calculating with fractions
        points:
          - id: add-like-fractions
            name: Adding and subtracting like fractions
            grade: 4
            standard: 4.NF.B.3.a
            description: Add or subtract the numerators when the parts are the same size.
            prerequisites: [fraction-concept, add-subtract-20]
            skills: [add-like-fractions]
            terms: [like denominators, like fractions]
          - id: add-tenths-hundredths
            name: Adding tenths and hundredths as fractions
            grade: 4
            standard: 4.NF.C.5
            description: Rename tenths as hundredths in order to combine the two.
            prerequisites: [add-like-fractions, equivalent-fractions]
            skills: [add-tenths-hundredths]
            terms: [hundredths, decimal fraction]
          - id: whole-times-fraction
            name: A whole number times a fraction
            grade: 4
            standard: 4.NF.B.4
            description: Find several copies of a fraction, as in 3 × 2/5.
            prerequisites: [add-like-fractions, times-tables]
            skills: [whole-times-fraction]
            terms: [multiple of a fraction, fractional multiple]
          - id: add-unlike-fractions
            name: Adding and subtracting unlike fractions
            grade: 5
            standard: 5.NF.A.1
            description: Rename fractions with a common denominator and then add or subtract.
            prerequisites: [add-like-fractions, equivalent-fractions]
            skills: [add-unlike-fractions]
            terms: [unlike denominators, least common denominator, LCD]
          - id: fraction-of-quantity
            name: Multiplying a quantity by a fraction
            grade: 5
            standard: 5.NF.B.4.a
            description: Find a fraction of an amount by multiplying, as in 2/3 × 12.
            prerequisites: [whole-times-fraction, fraction-as-division]
            skills: [fraction-of-quantity]
            terms: [scaling, fractional part]
          - id: multiply-fractions
            name: Multiplying fractions
            grade: 5
            standard: 5.NF.B.4
            description: Multiply two fractions or mixed numbers, numerator by numerator and denominator by denominator.
            prerequisites: [fraction-of-quantity, mixed-numbers]
            skills: [multiply-fractions]
            terms: [cross-cancel, multiply the numerators]
          - id: divide-unit-fractions
            name: Dividing with unit fractions
            grade: 5
            standard: 5.NF.B.7
            description: Work out quotients like 4 ÷ 1/3 and 1/3 ÷ 4.
            prerequisites: [fraction-of-quantity, division-facts]
            skills: [divide-unit-fractions]
            terms: [unit fraction divisor, fraction division]
          - id: divide-fractions
            name: Dividing fractions
            grade: 6
            standard: 6.NS.A.1
            description: Divide by any fraction by multiplying by its reciprocal.
            prerequisites: [divide-unit-fractions, multiply-fractions]
            skills: [divide-fractions]
            terms: [reciprocal, invert and multiply]
          - id: complex-fractions
            name: Complex fractions
            grade: 7
            standard: 7.RP.A.1
            description: Simplify a fraction whose numerator or denominator is itself a fraction.
            prerequisites: [divide-fractions, unit-rate]
            skills: [complex-fractions]
            terms: [complex fraction, compound fraction]
      - name: Decimals
        points:
          - id: decimal-tenths
            name: Decimals to tenths
            grade: 4
            standard: 4.NF.C.6
            description: Read and write tenths with a decimal point.
            prerequisites: [fraction-concept, tens-and-ones]
            skills: [decimal-tenths]
            terms: [decimal, tenths, decimal point]
          - id: decimal-places
            name: Decimals to hundredths
            grade: 4
            standard: 4.NF.C.6
            description: Read and write decimals with two places, and match them with fractions.
            prerequisites: [decimal-tenths, add-tenths-hundredths]
            skills: [decimal-places]
            terms: [hundredths, decimal places]
          - id: compare-decimals
            name: Comparing decimals
            grade: 4
            standard: 4.NF.C.7
            description: Order decimals with one or two places by their size.
            prerequisites: [decimal-places, compare-fractions]
            terms: [tenths place, hundredths place]
          - id: money-decimals
            name: Money written as decimals
            grade: 4
            standard: 4.MD.A.2
            description: Calculate with dollars and cents written with a decimal point.
            prerequisites: [money, decimal-places]
            skills: [money-decimals]
            terms: [decimal notation, decimal point]
          - id: thousandths
            name: Thousandths and rounding decimals
            grade: 5
            standard: 5.NBT.A.3
            description: Use decimals with three or more places, and round a decimal to a given place.
            prerequisites: [compare-decimals, rounding-large]
            skills: [thousandths]
            terms: [thousandths, nearest tenth, nearest hundredth]
          - id: add-tenths
            name: Adding and subtracting one-place decimals
            grade: 5
            standard: 5.NBT.B.7
            description: Add and subtract numbers like 3.4 and 1.8.
            prerequisites: [decimal-tenths, add-subtract-100]
            skills: [add-tenths]
            terms: [decimal addition, decimal subtraction]
          - id: add-decimals
            name: Adding and subtracting decimals
            grade: 5
            standard: 5.NBT.B.7
            description: Line up the places to add and subtract decimals with two or more places.
            prerequisites: [add-tenths, decimal-places]
            skills: [add-decimals]
            terms: [align decimals, placeholder zero]
          - id: shift-decimal-point
            name: Multiplying and dividing decimals by 10, 100 or 1,000
            grade: 5
            standard: 5.NBT.A.2
            description: Move every digit up or down by one place for each factor of ten.
            prerequisites: [thousandths, multiply-round-numbers]
            skills: [shift-decimal-point]
            terms: [move the decimal, decimal shift]
          - id: multiply-decimals
            name: Multiplying decimals
            grade: 5
            standard: 5.NBT.B.7
            description: Multiply as with whole numbers and then place the decimal point.
            prerequisites: [shift-decimal-point, multiply-two-digit]
            skills: [multiply-decimals]
            terms: [decimal multiplication, decimal product]
          - id: divide-decimals
            name: Division with decimals
            grade: 5
            standard: 5.NBT.B.7
            description: Divide when the dividend, the divisor or the quotient is a decimal.
            prerequisites: [shift-decimal-point, divide-by-one-digit]
            skills: [divide-decimals]
            terms: [decimal division, decimal quotient]
          - id: repeating-decimals
            name: Terminating and repeating decimals
            grade: 7
            standard: 7.NS.A.2.d
            description: Turn a fraction into a decimal that either ends or repeats for ever.
            prerequisites: [divide-decimals, fraction-as-division]
            skills: [repeating-decimals]
            terms: [repeating decimal, terminating, recurring]
          - id: repeating-to-fraction
            name: Writing a repeating decimal as a fraction
            grade: 8
            standard: 8.NS.A.1
            description: Shift the repeating block and subtract to find the equal fraction.
            prerequisites: [repeating-decimals, equation-with-brackets]
            skills: [repeating-to-fraction]
            terms: [repetend, repeating block]
