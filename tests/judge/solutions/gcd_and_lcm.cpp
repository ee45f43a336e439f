#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a, b;
    cin >> a >> b;
    cout << __gcd(a, b) << ' ' << lcm(a, b) << endl;
}
