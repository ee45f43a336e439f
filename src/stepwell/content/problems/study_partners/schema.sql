CREATE TABLE enrolments (
  student TEXT NOT NULL,
  module TEXT NOT NULL,
  term INTEGER NOT NULL,
  PRIMARY KEY (student, module, term)
);
