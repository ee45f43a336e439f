SELECT id, title, price
FROM offers AS offer
WHERE price < (
  SELECT AVG(other.price)
  FROM offers AS other
);
