// The bridge scenario as a battle file in a folder of its own.
#pragma once

#include <string>

#include "support/table.h"

namespace adjutant::test {

class StoredGame {
 public:
  StoredGame() { Table::bridge().session().save_as(path, Overwrite::no); }

  // As another program would.
  [[nodiscard]] Table open() const { return Table(Session::open(path)); }

  const Scratch folder;
  const Path path = folder / "game.battle";
};

// The message of the FileError that opening gives. Empty if the file opens.
std::string why_not_opened(const Path& path);
// The commands of the live history.
Words commands_of(Table& table);
// Every name in the folder, hidden ones too, sorted.
Words names_in(const Path& folder);
void run_sql(const Path& database, const std::string& sql);

}  // namespace adjutant::test
