#include "letter_case.h"
#include "common/text.h"

#ifdef _WIN32
#include <windows.h>

static int32_t lower_case(int32_t code) {
    wchar_t letter = (wchar_t)code;
    CharLowerBuffW(&letter, 1);
    return code > 0xFFFF ? code : letter;
}
#else
#include <locale.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h>
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

static int32_t lower_case(int32_t code) {
    static locale_t unicode;
    unicode = unicode ? unicode : newlocale(LC_CTYPE_MASK, UNICODE_LOCALE, (locale_t)0);
    return (int32_t)(unicode ? towlower_l((wint_t)code, unicode) : towlower((wint_t)code));
}
#endif

bool equal_ignoring_case(const char *a, const char *b) {
    while (*a && *b) {
        bool same_byte = *a == *b;
        int32_t first = text_next(&a);
        int32_t second = text_next(&b);
        bool broken = first == UTF8_BROKEN || second == UTF8_BROKEN;
        if (broken ? first != second || !same_byte : lower_case(first) != lower_case(second)) {
            return false;
        }
    }
    return *a == *b;
}
