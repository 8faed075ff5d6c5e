// jemalloc reads its settings from this. Taking memory 2 MiB at a time spares a large OB thousands
// of page faults, and the second setting lets small things reuse the room of a file's text.
extern "C" {
// NOLINTNEXTLINE(*-avoid-non-const-global-variables, misc-use-internal-linkage): jemalloc's name
const char* malloc_conf = "thp:always,lg_extent_max_active_fit:64";
}
