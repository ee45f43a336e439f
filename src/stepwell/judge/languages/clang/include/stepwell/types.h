// Each type of a signature: the usual C++ type for it, those that will also do, and how they cross.
#pragma once
#include <bits/stdc++.h>
#include <stepwell/json.h>

namespace __stepwell {
template <class T> concept Textual = std::is_convertible_v<const T&, std::string_view>;
template <class T> concept Sequence = !Textual<T> && requires(T& items) { typename T::value_type; items.begin(); };
template <class T> concept Fixed = requires { std::tuple_size<T>::value; };
template <class T> concept Integer = std::is_integral_v<T> && !std::is_same_v<T, char>;

struct None {
    template <class T> static constexpr bool fits = true;
};

template <class T> struct Whole {
    using Usual = T;
    template <class U> static constexpr bool fits = Integer<U>;
    template <class U> static U read(const Json& json) { return json.whole; }
    static void write(long long number) { write_whole(number); }
};
using Int = Whole<int>;
using Long = Whole<long long>;

struct Bool : Whole<bool> {
    static void write(bool truth) { write_raw(truth ? "true" : "false"); }
};

struct Float {
    using Usual = double;
    template <class T> static constexpr bool fits = std::is_arithmetic_v<T>;
    template <class T> static T read(const Json& json) { return json.real(); }
    static void write(double number) { write_real(number); }
};

// A grid is often a vector<vector<char>>, whether its rows or its cells are the strings.
struct Str {
    using Usual = std::string;
    template <class T> static constexpr bool fits = Textual<T> || std::is_same_v<T, char> || std::is_same_v<T, std::vector<char>>;

    template <class T> static T read(const Json& json) {
        if constexpr (std::is_same_v<T, char>) return json.text[0];
        else if constexpr (std::is_pointer_v<T>) return json.text;
        else return T(json.text, json.text + json.size);
    }

    template <class T> static void write(const T& text) {
        if constexpr (std::is_same_v<T, char>) write_text(&text, 1);
        else if constexpr (std::is_pointer_v<T>) write(std::string_view(text));
        else write_text(text.data(), text.size());
    }
};

template <class Item> struct List {
    using Usual = std::vector<typename Item::Usual>;
    template <class T> static constexpr bool fits = false;
    template <Sequence T> static constexpr bool fits<T> = Item::template fits<typename T::value_type>;
    template <class A, class B> static constexpr bool fits<std::pair<A, B>> = Item::template fits<A> && Item::template fits<B>;

    template <class T> static T read(const Json& json) {
        if constexpr (Sequence<T>) {
            using Value = typename T::value_type;
            T items{};
            size_t at = 0;
            if constexpr (requires { items.reserve(1); }) items.reserve(json.size);
            for (Json* item = json.first; item; item = item->next) {
                if constexpr (Fixed<T>) items.at(at++) = Item::template read<Value>(*item);
                else if constexpr (requires { items.pop_back(); }) items.push_back(Item::template read<Value>(*item));
                else items.insert(Item::template read<Value>(*item));
            }
            return items;
        } else {
            return {Item::template read<typename T::first_type>(*json.first),
                    Item::template read<typename T::second_type>(*json.first->next)};
        }
    }

    template <class T> static void write(const T& items) {
        write_raw("[");
        if constexpr (Sequence<T>) {
            const char* comma = "";
            for (const typename T::value_type& item : items) {
                write_raw(std::exchange(comma, ","));
                Item::write(item);
            }
        } else {
            Item::write(items.first);
            write_raw(",");
            Item::write(items.second);
        }
        write_raw("]");
    }
};

inline const Json& item_at(const Json* item, size_t index) {
    while (index--) item = item->next;
    return *item;
}

template <class Indices, class First, class... Rest> struct Parts;
template <size_t... at, class First, class... Rest> struct Parts<std::index_sequence<at...>, First, Rest...> {
    template <size_t index> using Part = std::tuple_element_t<index, std::tuple<First, Rest...>>;
    using Usual = std::conditional_t<sizeof...(at) == 2, std::pair<typename First::Usual, typename Part<1>::Usual>,
                                     std::tuple<typename First::Usual, typename Rest::Usual...>>;

    template <class T> static constexpr bool fits = [] {
        if constexpr (!Fixed<T>) return (List<Part<at>>::template fits<T> && ...);
        else if constexpr (std::tuple_size_v<T> != sizeof...(at)) return false;
        else return (Part<at>::template fits<std::remove_const_t<std::tuple_element_t<at, T>>> && ...);
    }();

    template <class T> static T read(const Json& json) {
        if constexpr (!Fixed<T>) return List<First>::template read<T>(json);
        else return T{Part<at>::template read<std::tuple_element_t<at, T>>(item_at(json.first, at))...};
    }

    template <class T> static void write(const T& parts) {
        if constexpr (!Fixed<T>) {
            List<First>::write(parts);
        } else {
            ((write_raw(at ? "," : "["), Part<at>::write(std::get<at>(parts))), ...);
            write_raw("]");
        }
    }
};
template <class... Each> using Tuple = Parts<std::index_sequence_for<Each...>, Each...>;

template <class Item> struct Optional {
    using Usual = std::optional<typename Item::Usual>;
    template <class T> static constexpr bool fits = false;
    template <class T> static constexpr bool fits<std::optional<T>> = Item::template fits<T>;

    template <class T> static T read(const Json& json) {
        return json.is_null ? T() : T(Item::template read<typename T::value_type>(json));
    }

    template <class T> static void write(const T& maybe) { maybe ? Item::write(*maybe) : write_raw("null"); }
};

// The student may have defined the node, with or without a constructor.
template <class Node> Node* new_node(const Json& json) {
    Node* node;
    if constexpr (std::is_default_constructible_v<Node>) node = new Node();
    else node = new Node(int(json.whole));
    node->val = json.whole;
    return node;
}

template <class Node> struct Linked {
    using Usual = Node*;
    template <class T> static constexpr bool fits = std::is_convertible_v<T, const Node*>;

    template <class T> static T read(const Json& json) {
        Node *head, **last = &head;
        for (Json* item = json.first; item; item = item->next) last = &(*last = new_node<Node>(*item))->next;
        *last = nullptr;
        return head;
    }

    static void write(const Node* head) {
        Visited visited;
        write_raw("[");
        for (const Node* node = head; node; node = node->next) {
            visited.add(node);
            if (node != head) write_raw(",");
            write_whole(node->val);
        }
        write_raw("]");
    }
};

template <class Node> struct Tree {
    using Usual = Node*;
    template <class T> static constexpr bool fits = std::is_convertible_v<T, const Node*>;

    template <class T> static T read(const Json& json) {
        Node *root = nullptr, ***links = new Node**[2 * json.size + 1]{&root}, ***last = links;
        for (Json* item = json.first; item && links <= last; item = item->next, links++) {
            if (item->is_null) continue;
            Node* node = **links = new_node<Node>(*item);
            node->left = node->right = nullptr;
            *++last = &node->left;
            *++last = &node->right;
        }
        return root;
    }

    static void write(const Node* root) {
        Visited visited;
        std::vector<const void*> queue(1, root);
        write_raw("[");
        for (size_t at = 0, nulls = 0; at < queue.size(); at++, nulls++) {
            auto node = static_cast<const Node*>(queue[at]);
            if (!node) continue;
            visited.add(node);
            while (nulls--) write_raw(",null");
            if (at) write_raw(",");
            write_whole(node->val);
            queue.push_back(node->left);
            queue.push_back(node->right);
        }
        write_raw("]");
    }
};

template <class Node> struct Nest {
    using Usual = Node;
    template <class T> static constexpr bool fits = std::is_same_v<T, Node>;

    template <class T> static T read(const Json& json) {
        return json.is_list ? Node(List<Nest>::template read<std::vector<Node>>(json)) : Node(int(json.whole));
    }

    static void write(const Node& node) {
        node.isInteger() ? write_whole(node.getInteger()) : List<Nest>::write(node.getList());
    }
};
}
