#ifndef G
#define G
#define KEY "a", \
    1'000
namespace n {
template <class T> struct A : B<T> { public: A() : x{R"d(})d"} {} bool operator<(A) const; };
void f(int a) try {
#if !defined(X)
    if (a) {
#elif 0
#else
    if ('}') { /* b */
#endif
    }
} catch (...) {}
}
#endif
