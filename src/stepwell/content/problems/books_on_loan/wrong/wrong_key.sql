SELECT books.title, loans.borrower
FROM loans
JOIN books ON books.id = loans.id
WHERE loans.returned_on IS NULL;
