SELECT id, title, price
FROM offers AS offer
WHERE price < (
  SELECT AVG(COALESCE(other.price, 0))
  FROM offers AS other
  WHERE other.title = offer.title
);
