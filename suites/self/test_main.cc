// The main function of the project's own tests. It tells CTest of a skip by exit status.

#include <gmock/gmock.h>

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  testing::InitGoogleMock(&argc, argv);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  const bool only_skips = tests.successful_test_count() == 0 && tests.skipped_test_count() > 0;
  return status == 0 && only_skips ? kSkipped : status;
}
