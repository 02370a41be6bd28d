#include "upcard/core/row_cursor.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "upcard/core/random.h"

namespace upcard {
namespace {

using testing::ElementsAre;

std::vector<std::string> rows_in(const std::string& text) {
  const TextFile file{"t.csv", text};
  std::vector<std::string> rows;
  for (RowCursor cursor(file, 100); !cursor.done();) {
    const auto row = cursor.next(true);
    rows.push_back(row ? std::string(row->text) : to_string(row.error()));
  }
  return rows;
}

TEST(RowCursor, GivesBackTheRowsThatACsvWriterWrote) {
  const std::vector<std::string> pieces{"a", "7", ",", "\n", "\"\"", " ", "#"};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<std::string> rows(3, "x");
    std::string text;
    for (std::string& row : rows) {
      for (int cell = 0; cell < 2; ++cell) {
        row += ",\"a";
        for (int piece = 0; piece < 4; ++piece) row += pieces[random.below(7)];
        row += '"';
      }
      text += row + '\n';
    }
    ASSERT_EQ(rows_in(text), rows) << text;
  }
}

TEST(RowCursor, AStrayQuoteJoinsNoLines) {
  EXPECT_THAT(rows_in("1,\"a\n2,b"), ElementsAre("1,\"a", "2,b"));
  EXPECT_THAT(rows_in("1,\"a\n2,\"b\""), ElementsAre("1,\"a", "2,\"b\""));
  EXPECT_THAT(rows_in("1,5\" nail\n2,6\""), ElementsAre("1,5\" nail", "2,6\""));
  EXPECT_THAT(rows_in("1,\"\n2,\""), ElementsAre("1,\"", "2,\""));
  EXPECT_THAT(rows_in("# a,\"b\n2,c\""), ElementsAre("# a,\"b", "2,c\""));
}

TEST(RowCursor, RefusesALongRowAtItsFirstLine) {
  EXPECT_THAT(rows_in("\"a\nb\"\n\"c" + std::string(100, '\n') + "c\""),
              ElementsAre("\"a\nb\"", testing::HasSubstr("line 3: with its quoted cells")));
}

}  // namespace
}  // namespace upcard
