SELECT books.title, loans.borrower
FROM books
LEFT JOIN loans ON books.id = loans.book_id
WHERE loans.returned_on IS NULL;
