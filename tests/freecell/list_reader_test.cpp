#include <gmock/gmock.h>

#include "freecell/table.h"
#include "upcard/freecell/playback.h"
#include "upcard/freecell/text/board_writer.h"
#include "upcard/freecell/text/deal_reader.h"
#include "upcard/freecell/text/move_reader.h"
#include "upcard/freecell/text/steps.h"

namespace upcard::freecell {
namespace {

using testing::HasSubstr;
using TextAndReading = std::initializer_list<std::pair<const char*, const char*>>;

std::string deals_read_from(std::string_view text) {
  const auto deals = read_deals(text);
  return deals ? to_string(*deals) : deals.error().cause;
}

std::string deals_in_file(const std::string& text) {
  const auto found = read_deal_file({"d.txt", text});
  return found ? to_string(found->deals) : to_string(found.error());
}

std::string moves_in_file(const std::string& text) {
  const auto list = read_moves({"m.txt", text});
  if (!list) return to_string(list.error());
  std::string words;
  for (const ListedMove& listed : list->moves) words += to_string(listed.move) + ' ';
  return std::string(trim(words));
}

TEST(DealReader, TakesNumbersAndRangesAsPeopleMeanThem) {
  for (const auto& [text, deals] : TextAndReading{{"1-32000", "1..32000"},
                                                  {"1 – 32000", "1..32000"},
                                                  {"1 to 32,000", "1..32000"},
                                                  {"#617", "617"},
                                                  {"Game #00617", "617"},
                                                  {"1e6..1_000_005", "1000000..1000005"},
                                                  {"1,2,3,7", "1..3 7"},
                                                  {"617,11982", "617 11982"},
                                                  {"11, 982", "11 982"},
                                                  {"1,000,000", "1000000"},
                                                  {"1 000 000", "1000000"},
                                                  {"100,200,300,400", "100 200 300 400"},
                                                  {"5;5;4", "5 5 4"}}) {
    EXPECT_EQ(deals_read_from(text), deals) << text;
  }
}

TEST(DealReader, RefusesWithTheCause) {
  for (const auto& [text, cause] :
       TextAndReading{{"0", "numbered 1 to 8,589,934,591"},
                      {"8589934592", "too large"},
                      {"-1", "too small"},
                      {"5..1", "is reversed; write 1..5"},
                      {"12abc", "\"12abc\" is not a whole number"},
                      {"1..", "needs both ends"},
                      {"1..5..9", "not a whole number"},
                      {"11,982", R"("11982" for 1 deal, or "11 982" for 2)"},
                      {"11\u00a0982", "could be a list"},
                      {"1..11,982", "could be a list"},
                      {"", "names no deal"}}) {
    EXPECT_THAT(deals_read_from(text), HasSubstr(cause)) << text;
  }
}

TEST(DealList, IndexesBillionsOfDeals) {
  const DealList deals = read_deals("7 1..8589934591 3").value();
  EXPECT_EQ(deals.size(), last_deal + 2);
  EXPECT_EQ(deals[0], 7U);
  EXPECT_EQ(deals[1], 1U);
  EXPECT_EQ(deals[last_deal], last_deal);
  EXPECT_EQ(deals[last_deal + 1], 3U);
}

TEST(DealReader, TakesFilesAsPeopleSaveThem) {
  for (const char* text : {"617\n11982\n", "# hard ones\n#617 # mine\n\n11982 // lost\n",
                           "Hard deals\ndeal\n617\n11982", "Top 2 deals\n617;\n;;\n11982;\n",
                           "No.,Deal,Cells\n1,617,2\n2,\"11,982\",5\n",
                           "deal,verdict,moves\n617,solved,83 5a\n11982,unsolvable,\n",
                           "[617, 11982]", "{\"deal\":617,\"length\":3}\n{\"deal\": 11982}\n"}) {
    EXPECT_EQ(deals_in_file(text), "617 11982") << text;
  }
}

TEST(DealReader, NeverDropsOrInventsADealInSilence) {
  EXPECT_THAT(deals_in_file("617\nfoo\n"), HasSubstr("d.txt, line 2"));
  EXPECT_THAT(deals_in_file("61x7\n5\n"), HasSubstr("d.txt, line 1"));
  EXPECT_THAT(deals_in_file("id,cells\n617,2\n"), HasSubstr("several columns"));
  EXPECT_THAT(deals_in_file("deal,cells\n11,982,2\n"), HasSubstr("more fields"));
  EXPECT_THAT(deals_in_file("#N/A\n5\n"), HasSubstr("d.txt, line 1"));
  EXPECT_THAT(deals_in_file("deal,cells\n#REF!,2\n5,2\n"), HasSubstr("d.txt, line 2"));
  EXPECT_THAT(deals_in_file("# none\n"), HasSubstr("no deal numbers"));
  EXPECT_EQ(read_deal_file({"d.txt", "l17\n5\n"}).value().notes.size(), 1U);
}

TEST(DealReader, PicksTheBestNamedColumnOrNamesTheTie) {
  for (const char* text : {"game,deal\n1,617", "Game time,Deal\n1,617", "Game time,seed\n1,617",
                           "No.,Deal number\n1,617", "#,Deal\n1,617", "deal,game\n617,1"}) {
    EXPECT_EQ(deals_in_file(text), "617") << text;
  }
  EXPECT_THAT(deals_in_file("game,seed\n1,617"), HasSubstr(R"(line 1: either "game" or "seed")"));
  EXPECT_THAT(deals_in_file("deal,Deal\n1,617"), HasSubstr(R"("deal" or "Deal")"));
  EXPECT_EQ(moves_in_file("Move number,Move\n12,83"), "83");
}

TEST(DealReader, RowNumbersAndOtherColumnsAreNotDeals) {
  for (const char* text :
       {"1) 617\n2) 1941", "1. 617\n2.\t1941", "(1) 617\n(2) 1941", "1)617 2)1941", "(617) (1941)",
        "Hard deals\n617 1941", "My list\n617, 1941", "No  Deal\n1) 617\n2) 1941"}) {
    EXPECT_EQ(deals_in_file(text), "617 1941") << text;
  }
  for (const char* text : {"No  Deal\n1   617", "deal tries\n617 3", "id cells\n617 2",
                           "Deal number  Tries\n617  3", "#  Deal\n1  617"}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr("several columns")) << text;
  }
  EXPECT_THAT(deals_in_file("617. Hard one\n1941"), HasSubstr("line 1"));
}

TEST(DealReader, ReadsOnlyTheNamedColumnThoughOthersHaveNoName) {
  for (const char* text :
       {",deal\n5,617\n8,1941", ",deal\n0,617\n1,1941", "\tdeal\n1\t617\n2\t1941",
        "\"\",\"deal\"\n\"1\",617\n\"2\",1941", "deal,\n617,80\n1941,90", ",deals\n5,617\n8,1941",
        "#,Moves\n617,80\n1941,90", "# deal,moves\n617,80\n1941,90", "Deal;\n617 1941;",
        "Game,,\nNo.,Deal,Cells\n1,617,2\n2,1941,3", "Hard deals,\n617,1941",
        "# Game, set, match\n617, 1941", "  Deal\n  617 1941", "deal,x\n617,1\n,, # gap\n1941,2",
        "#\tmine\n617 1941", "|   | deal |\n|--:|-----:|\n| 5 | 617 |\n| 8 | 1941 |",
        "{\"deal\": [617, 1941]}"}) {
    EXPECT_EQ(deals_in_file(text), "617 1941") << text;
  }
  for (const char* text :
       {",x\n5,6", "\"\",\"x\"\n\"1\",617", "deals,\n617,80", "\tx\n5\t6", "id,cells,note\n617,2,",
        "id,cells\n617,\n5,2", "\"deal\"\n\"1\" 617", "   deal\n5   617"}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr("several columns")) << text;
  }
  EXPECT_THAT(read_deal_file({"d.txt", "#,Moves\n1,80"}).value().notes,
              testing::ElementsAre(HasSubstr("from the column \"#\"")));
}

TEST(DealReader, AHeaderThatMayBeATitleDropsNoDealInSilence) {
  for (const char* text : {"\tDeals\n617\t1941", "Deal\t\n617\t1941", "# game;hard\n617;1941",
                           "Game, set and match\n617, 1941"}) {
    EXPECT_THAT(read_deal_file({"d.txt", text}).value().notes,
                testing::ElementsAre(HasSubstr("and from no other")))
        << text;
  }
  for (const char* text : {"\tDeals\n617\n1941", "\tDeal list\n617\n1941"}) {
    EXPECT_EQ(deals_in_file(text), "617 1941") << text;
  }
  for (const auto& [text, cause] :
       TextAndReading{{"Al, FreeCell game\n617, 1941", "several columns"},
                      {",deal\n5,", "the deal column is empty"},
                      {"Level,Deal\nAverage,1941\nHard,617", "line 3: there are deals below"},
                      {"\"100,200,300\"", "could be a list"}}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr(cause)) << text;
  }
}

TEST(DealReader, TellsOfARowThatItSkips) {
  for (const char* text : {"name,deal\n\"#a\",617\nTotal,617", "Deal\nNaN\n617"}) {
    const DealFile found = read_deal_file({"d.txt", text}).value();
    EXPECT_EQ(to_string(found.deals), "617") << text;
    EXPECT_THAT(found.notes, testing::ElementsAre(HasSubstr("skipped"))) << text;
  }
  for (const char* text : {R"([{"deal":5},{"deal":8}])", R"({"deal":{"0":5,"1":8}})"}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr("one object")) << text;
  }
}

TEST(DealReader, AColumnsNameMaySayWhoseNumbersItHolds) {
  for (const char* text : {"No.,FreeCell game number\n1,617", "#,MS deal\n1,617",
                           "id,dealNumber\n1,617", "Games won,Game#\n1,617"}) {
    EXPECT_EQ(deals_in_file(text), "617") << text;
  }
  for (const char* text : {"Game,Microsoft deal\n1,617", "Game,Deal (MS)\n1,617",
                           "Game,Deal played\n1,617", "No.,The game I lost\n1,617"}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr("could be the column to read")) << text;
  }
}

TEST(DealReader, AQuotedCellIsOneValue) {
  for (const char* text :
       {"Deal,note\n11982,\"tried twice\n3, maybe 4 cells\"\n5,x", "Deal\n\"11,982\"\n5",
        "\"my\nnote\",deal\n\"a\n\n# b\",11982\nx,5", "Deal,note\n11982,\"stray\n5,\"x\"",
        "Deal;\n\"11,982\";\n5;", "11982 # said, \"hard\n5 # ones\""}) {
    EXPECT_EQ(deals_in_file(text), "11982 5") << text;
  }
  EXPECT_EQ(deals_in_file("\"1,2,7\""), "1..2 7");
  EXPECT_THAT(deals_in_file("Deal,note\n1,\"a\nb\"\nx,y"), HasSubstr("line 4"));
}

TEST(DealReader, RefusesANumberThatWasRoundedForDisplay) {
  for (const char* text : {"Deal\n1.23457E+09", "Deal,n\n1.23e+09,2", "Deal\n1,23457E+09"}) {
    EXPECT_THAT(deals_in_file(text), HasSubstr("rounded for display")) << text;
  }
  EXPECT_EQ(deals_in_file("2.5e6 1e+05 6.17E+02 6.170000e+02"), "2500000 100000 617 617");
}

TEST(MoveReader, AFullStopMayEndTheList) {
  for (const char* text : {"1a 58.", "1a, 58.", "1a\n58.\n", "Moves: 1a, 58."}) {
    EXPECT_EQ(moves_in_file(text), "1a 58") << text;
  }
  for (const char* text : {"1a 57. 8a 58.", "1a 57. 8a 58. 2b", "11. 8a 12.", "1. 1a 2. 58."}) {
    EXPECT_THAT(moves_in_file(text), HasSubstr("could be a move or a step's number")) << text;
  }
}

TEST(MoveReader, NeverDropsMovesWithAHeaderOrACell) {
  for (const char* text :
       {"Moves, 3a, 83", "Solution;3a;83", "Move: 3a, 83", "Solution,,\n3a,83,", "1. 3a [83]",
        "\tmove\n11\t3a\n12\t83", "move,\n3a,5\n83,6", "\tMoves\n3a 83",
        "FreeCell solution, mine\n3a, 83", "n,by,move\n#1,Al,3a\n#2,Al,83",
        "move,note\n3a,\"or\n5a, later\"\n83,"}) {
    EXPECT_EQ(moves_in_file(text), "3a 83") << text;
  }
}

TEST(MoveReader, AHeaderThatMayBeATitleDropsNoMoveInSilence) {
  for (const char* text :
       {"# Solution, by Al\n3a, 83", "# my game, solution\n3a\n83", "Al, FreeCell solution\n3a 83",
        "Solution found, enjoy\n3a, 83", "# step,move\n1,3a\n2,83", "\tMoves\n\t3a\n\t83"}) {
    EXPECT_EQ(moves_in_file(text), "3a 83") << text;
  }
  EXPECT_EQ(moves_in_file("\tMoves\n\t3a 83\n\t1b 2c"), "3a 83 1b 2c");
  for (const char* text : {"\tSolution\n83\t8a", "Solution, by Al\n83, 8a"}) {
    EXPECT_THAT(read_moves({"m.txt", text}).value().notes,
                testing::ElementsAre(HasSubstr("and from no other")))
        << text;
  }
  EXPECT_THAT(moves_in_file("by,move\n3a 83"), HasSubstr("line 2: this row ends before"));
}

TEST(MoveReader, RefusesWhatMayBeAMoveInAColumnWithNoName) {
  EXPECT_THAT(moves_in_file("move,\n3a,12"), HasSubstr("line 2: a column with no name"));
}

TEST(MoveReader, TellsOfASkippedLineThatHoldsAMove) {
  for (const char* text :
       {"First 58. and then\n8a", "First (3a) and then\n8a", "then 3a at once\n1. QH onto KC [83]",
        "-=-=-=-=-=-\n83\nthen 3a at once"}) {
    EXPECT_THAT(read_moves({"m.txt", text}).value().notes,
                testing::ElementsAre(HasSubstr("as a title")))
        << text;
  }
}

TEST(MoveReader, KeepsTheDealThatTheFileNames) {
  for (const char* text :
       {"Game #618\n8a", "# Deal no. 618\n8a", "FreeCell #618\n8a", "Deal 618: 8a",
        "deal,moves\n618,8a 83", R"({"deal":618,"moves":["8a"]})"}) {
    EXPECT_THAT(read_moves({"m.txt", text}).value().deals,
                testing::ElementsAre(testing::Field(&NamedDeal::number, 618U)))
        << text;
  }
  for (const char* text : {"#1 8a\n#2 83 # as in game 5", "My game: 83 8a"}) {
    EXPECT_TRUE(read_moves({"m.txt", text}).value().deals.empty()) << text;
  }
}

TEST(MoveReader, ReadsTypedMovesAmongOurSteps) {
  const std::string step = "1. QH onto KC [83]\n";
  const std::string board = board_text(deal(617));
  EXPECT_EQ(moves_in_file("3a\n" + step), "3a 83");
  EXPECT_EQ(moves_in_file("My moves: 3a\n" + step + "AH\n"), "3a 83 ah");
  EXPECT_EQ(
      moves_in_file("Deal 24\n" + board + "\nSolved in 83 moves (12 nodes).\n\n" + step + "8a 1b"),
      "83 8a 1b");
  EXPECT_EQ(moves_in_file(step + "fc\n1a 2b 3c 4d"), "83 fc 1a 2b 3c 4d");
  EXPECT_EQ(moves_in_file(step + board + "2c\n"), "83 2c");
  EXPECT_EQ(moves_in_file(step + board + "\n2C\n"), "83 2c");
  EXPECT_EQ(moves_in_file("AH home would have kept it:\n" + step), "83");
  EXPECT_THAT(moves_in_file(step + "8a 1x"), HasSubstr("line 2: \"1x\" is not a move"));
}

TEST(MoveReader, TakesNoRowOfAPrintedBoardForAMove) {
  EXPECT_EQ(moves_in_file("Cells: AC\n\n 1 2 3 4\n 2C 3D\n AH\n\n1. QH onto KC [83]\n"), "83");
  Random random(7);
  for (const Rules& rules : rules_to_try()) {
    Position position = deal(617, rules);
    for (int round = 0; round < 5; ++round) {
      random_play(position, random, 20);
      for (const CardStyle style : {CardStyle(), CardStyle{.symbols = true, .colour = true}}) {
        const std::string text = board_text(position, style) + "\n1. QH onto KC [83]\n";
        ASSERT_EQ(moves_in_file(text), "83") << text;
      }
    }
  }
}

TEST(MoveReader, NeverDropsMovesWithATitle) {
  for (const char* text :
       {"Deal 617: 3a\n83", "My moves: 3a 83", "Deal #617: 3a 83", "#1 3a\n#2 83",
        "#1 3a #2 83 # done", "Deal 24\n3a 83", "Deal: 24\n3a 83", "Played at 12:34\n3a 83",
        "Played on 2024-12-25\n3a 83"}) {
    EXPECT_EQ(moves_in_file(text), "3a 83") << text;
  }
  EXPECT_THAT(moves_in_file("I played 83 8a\n1b"), HasSubstr("ends in a move"));
  EXPECT_THAT(moves_in_file("Mine: 1: 3a 2: 83\n1b"), HasSubstr("line 1"));
  EXPECT_THAT(moves_in_file("#1 3x\n#2 83"), HasSubstr("\"3x\" is not a move"));
}

TEST(MoveReader, TakesFilesAsPeopleSaveThem) {
  for (const char* text :
       {"83 5a ah 38v4", "83,5A;AH\n\n38V4 # done\n", "#617 by me\n83 5a\nah 38v4",
        "My solution\n1. 83\n2) 5a\n3.ah\n4: 38v4", "8-3 5->a a → h 3>8v4",
        "- 83\n- 5a\n- ah\n- 38v4", "step,move\n11,83\n12,5a\n13,ah\n14,38v4",
        "deal,moves,length\n17,83 5a ah 38v4,44\n",
        "{\"deal\":17,\"moves\":[\"83\",\"5a\",\n\"ah\",\"38v4\"],\"length\":44}",
        "-=-=-=-=-=-\n\n: 4C 2C\n83 5a \nah 38v4\n\nThis scan generated 41 states.\n"}) {
    EXPECT_EQ(moves_in_file(text), "83 5a ah 38v4") << text;
  }
  EXPECT_EQ(moves_in_file("Move a card from stack 7 to freecell 0\n====\n"
                          "Move 3 cards from stack 9 to stack 4\n"
                          "Move a card from freecell 7 to the foundations\n"),
            "8av1 05v3 khv1");
}

TEST(MoveReader, NeverSkipsAMistypedMove) {
  EXPECT_THAT(moves_in_file("83\n5x\n"), HasSubstr("m.txt, line 2: \"5x\" is not a move"));
  EXPECT_THAT(moves_in_file("5x\n83\n"), HasSubstr("m.txt, line 1"));
  EXPECT_THAT(moves_in_file("I could not solve this game.\n"), HasSubstr("no solution"));
  EXPECT_THAT(moves_in_file("hello there\n"), HasSubstr("m.txt, line 1"));
  EXPECT_THAT(moves_in_file("{\"moves\":[\"83\"]}\n{\"moves\":[]}"), HasSubstr("second list"));
  EXPECT_THAT(moves_in_file("{\"moves\":[\"83\","), HasSubstr("no whole"));
}

TEST(MoveReader, NeverTakesAMoveForAStepNumber) {
  for (const char* text : {"83. 8a", "83: 8a", "83) 8a", "83.\n8a", "83.8a", "8a 83)",
                           "1. 8a 83. 2. 5a", "83. 84. 8a", "83. 8a 1. 5a 2. 5b"}) {
    EXPECT_THAT(moves_in_file(text), HasSubstr("could be a move or a step's number")) << text;
  }
  for (const char* text : {"9. 83\n10. 8a\n11. 5a", "12) 83 13) 8a 14) 5a", "11: 83 8a\n13: 5a"}) {
    EXPECT_EQ(moves_in_file(text), "83 8a 5a") << text;
  }
}

TEST(Steps, FitAScreenAndAreCounted) {
  const auto win = play_back(deal(617), written_moves(solution_of_617)).game.moves();
  const std::string text = steps_text(deal(617), win);
  const auto lines = split(text, "\n");
  for (const std::string_view line : lines) EXPECT_LE(line.size(), 80U) << line;
  EXPECT_EQ(length_text(deal(617), win),
            counted(win.size(), "move") + ", shown as " + counted(lines.size(), "step"));
  EXPECT_THAT(text, testing::Not(HasSubstr("home; home")));
  EXPECT_EQ(moves_in_file(text), solution_of_617);
}

TEST(Steps, NameBothCardsAndFoldSafeMovesHome) {
  const Position start = table_with({"2S AS 9H 8S", "TC", "KD"}, "", "");
  const Playback playback = play_back(start, written_moves("12 1h 1h 3a a1"), Notation::full);
  const auto moves = playback.game.moves();
  EXPECT_EQ(steps_text(start, moves),
            "  1. 9H-8S (2 cards) onto TC; home: AS 2S     [12 1h 1h]\n"
            "  2. KD to cell a                             [3a]\n"
            "  3. KD to empty column 1                     [a1]\n");
  EXPECT_EQ(moves_in_file(steps_text(start, moves, {.show_boards = true})), "12 1h 1h 3a a1");
}

}  // namespace
}  // namespace upcard::freecell
