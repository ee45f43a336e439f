"""How each type of a signature is written in C++."""

from stepwell.judge._signature import Function, Kind, Parameter, Type

NODES: dict[Kind, tuple[str, str]] = {
    "linked_list": (
        "ListNode",
        """struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};""",
    ),
    "tree": (
        "TreeNode",
        """struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};""",
    ),
    "nested": (
        "Nested",
        """class Nested {
    std::variant<int, std::vector<Nested>> item;
public:
    Nested(int number) : item(number) {}
    Nested(std::vector<Nested> items = {}) : item(std::move(items)) {}
    bool isInteger() const { return item.index() == 0; }
    int getInteger() const { return std::get<0>(item); }
    std::vector<Nested>& getList() { return std::get<1>(item); }
    const std::vector<Nested>& getList() const { return std::get<1>(item); }
};""",
    ),
}
"""The name and the definition of each type that the judge supplies."""

# The student's spelling, and the one in clang/include/stepwell/types.h.
_NAMES: dict[Kind, tuple[str, str]] = {
    "int": ("int", "Int"),
    "long": ("long long", "Long"),
    "float": ("double", "Float"),
    "bool": ("bool", "Bool"),
    "str": ("string", "Str"),
    "list": ("vector", "List"),
    "tuple": ("tuple", "Tuple"),
    "optional": ("optional", "Optional"),
    "linked_list": ("ListNode*", "Linked<::ListNode>"),
    "tree": ("TreeNode*", "Tree<::TreeNode>"),
    "nested": ("Nested", "Nest<::Nested>"),
    "none": ("void", "None"),
}
_KEYWORDS = """auto bool case catch char class const default delete do double enum explicit export
    extern float friend goto inline int long mutable namespace new operator private protected public
    register requires short signed sizeof static struct switch template this throw typename union
    unsigned using virtual void volatile xor"""


def written(type: Type) -> str:
    name = "pair" if type.kind == "tuple" and len(type.of) == 2 else _NAMES[type.kind][0]
    return f"{name}<{', '.join(map(written, type.of))}>" if type.of else name


def in_harness(type: Type) -> str:
    name = f"__stepwell::{_NAMES[type.kind][1]}"
    return f"{name}<{', '.join(map(in_harness, type.of))}>" if type.of else name


def identifier(name: str) -> str:
    return f"{name}_" if name in _KEYWORDS.split() else name


def heading(function: Function, *, is_constructor: bool = False) -> str:
    call = f"{identifier(function.name)}({', '.join(map(_parameter, function.parameters))})"
    return call if is_constructor else f"{written(function.returns)} {call}"


def _parameter(parameter: Parameter) -> str:
    reference = "&" if parameter.type.kind in ("list", "nested") else ""
    return f"{written(parameter.type)}{reference} {identifier(parameter.name)}"
