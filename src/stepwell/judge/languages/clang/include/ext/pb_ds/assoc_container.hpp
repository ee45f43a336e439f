// GCC's policy-based containers are not here. Contest templates name them without using them,
// so only a use is an error.
#pragma once

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> struct tree_order_statistics_node_update;

template <class Key, class Mapped, class Compare = void, class Tag = void, template <class...> class = tree_order_statistics_node_update>
struct tree {
    static_assert(false, "pb_ds is not available");
};

template <class...> struct gp_hash_table {
    static_assert(false, "pb_ds is not available");
};

template <class...> struct cc_hash_table {
    static_assert(false, "pb_ds is not available");
};
}
