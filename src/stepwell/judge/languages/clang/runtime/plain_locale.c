// Every stream builds a locale that can read money, dates and wide numbers. That code is a third
// of a small program, and is turned into machine code for each submission. Empty tables of virtual
// functions let the linker drop it. _commands.py leaves this out for code that may want it.
#define EMPTY(name, symbol) void *name[64] __asm__("_ZTVNSt3__2" symbol)
#define READS(facet, letter) facet "I" letter "NS_19istreambuf_iteratorI" letter "NS_11char_traitsI" letter "EEEEEE"
#define WRITES(facet, letter) facet "I" letter "NS_19ostreambuf_iteratorI" letter "NS_11char_traitsI" letter "EEEEEE"

EMPTY(money_in, READS("9money_get", "c"));
EMPTY(money_out, WRITES("9money_put", "c"));
EMPTY(time_in, READS("8time_get", "c"));
EMPTY(wide_money_in, READS("9money_get", "w"));
EMPTY(wide_money_out, WRITES("9money_put", "w"));
EMPTY(wide_time_in, READS("8time_get", "w"));
EMPTY(wide_number_in, READS("7num_get", "w"));
EMPTY(wide_number_out, WRITES("7num_put", "w"));
