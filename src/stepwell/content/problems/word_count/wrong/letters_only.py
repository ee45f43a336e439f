import re

print(len(re.findall("[A-Za-z]+", input())))
