#include <iostream>
#include <sstream>
using namespace std;

int main() {
    string line, word;
    getline(cin, line);
    istringstream words(line);
    int count = 0;
    while (words >> word) count++;
    cout << count << endl;
}
