#include <gtest/gtest.h>

#include <map>
#include <set>
#include <vector>

#include "upcard/core/random.h"
#include "upcard/freecell/search/allowance.h"
#include "upcard/freecell/search/bucket_queue.h"
#include "upcard/freecell/search/position_store.h"

namespace upcard::freecell::search {
namespace {

/// Different numbers below 5^12 give different keys.
Key numbered_key(std::uint32_t number) {
  Key key;
  for (int rank = 2; number != 0; ++rank, number /= 5) {
    key.change(Card(rank, all_suits[rank % 4]), Footing::dealt, static_cast<Footing>(number % 5));
  }
  return key;
}

bool store_key(PositionStore& store, const Key& key) {
  if (!store.has_room(1)) store.grow(1);
  return store.insert(key, key.hash(), 0);
}

TEST(PositionStore, AgreesWithASetWhileItGrows) {
  Random random(3);
  PositionStore store;
  for (const int count : {20'000, 300}) {
    store.clear();
    std::set<std::uint32_t> numbers;
    for (int turn = 0; turn < count; ++turn) {
      const std::uint32_t number = random.below(count);
      ASSERT_EQ(store_key(store, numbered_key(number)), numbers.insert(number).second);
    }
    EXPECT_EQ(store.size(), numbers.size());
  }
}

TEST(PositionStore, TellsApartKeysWithTheSameHash) {
  PositionStore store;
  store.grow(100);
  for (std::uint32_t number = 0; number < 100; ++number) {
    EXPECT_TRUE(store.insert(numbered_key(number), 42, 0));
    EXPECT_FALSE(store.insert(numbered_key(number / 2), 42, 0));
  }
}

TEST(PositionStore, TakesAtMost32BytesAPositionAndOneSpareBlock) {
  PositionStore store;
  for (std::uint32_t number = 0; number < 300'000; ++number) {
    ASSERT_TRUE(store_key(store, numbered_key(number)));
    ASSERT_LE(store.bytes_once_grown(1), 32 * number + (2 << 20));
  }
}

TEST(BucketQueue, GivesTheNewestOfTheCheapestFirst) {
  Random random(5);
  BucketQueue<std::uint32_t> queue;
  std::vector<std::uint32_t> links;
  for (int round = 0; round < 3; ++round) {
    queue.reset(0);
    std::map<std::pair<int, int>, std::uint32_t> plain;
    for (int turn = 0; turn < 2000; ++turn) {
      const int cost = (static_cast<int>(random.below(300)) - 200) * Network::cost_unit;
      ASSERT_EQ(queue.empty(), plain.empty());
      ASSERT_EQ(queue.has_cheaper(cost), !plain.empty() && plain.begin()->first.first < cost);
      if (plain.empty() || random.below(5) < 3) {
        plain[{cost, -turn}] = links.size();
        links.push_back(queue.push(cost, links.size()));
      } else {
        ASSERT_EQ(queue.pop([&](std::uint32_t index) { return links[index]; }),
                  plain.extract(plain.begin()).mapped());
      }
    }
  }
}

TEST(BucketQueue, LosesNothingOutsideItsRange) {
  BucketQueue<std::uint16_t> queue;
  queue.reset(0);
  const std::array links{queue.push(1LL << 40, 0), queue.push(-(1LL << 40), 1), queue.push(0, 2)};
  for (const int expected : {1, 2, 0}) {
    EXPECT_EQ(queue.pop([&](std::uint16_t index) { return links.at(index); }), expected);
  }
  EXPECT_TRUE(queue.empty());
}

TEST(MemoryBudget, GrantsNoMoreThanItHasAndTakesSharesBack) {
  using Lease = MemoryLease;
  MemoryBudget budget(100);
  {
    Lease first(&budget, Lease::Turn::shared);
    Lease second(&budget, Lease::Turn::shared);
    EXPECT_TRUE(first.grow_to(60));
    EXPECT_FALSE(second.grow_to(41));
    EXPECT_TRUE(second.grow_to(40));
    EXPECT_FALSE(first.grow_to(61));
  }
  Lease alone(&budget, Lease::Turn::alone);
  EXPECT_TRUE(alone.grow_to(100));
  EXPECT_FALSE(alone.grow_to(101));
}

}  // namespace
}  // namespace upcard::freecell::search
