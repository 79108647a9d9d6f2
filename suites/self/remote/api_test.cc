// The HTTP drivers against their stand-ins: what they send, to whom, and what they leave behind.

#include <algorithm>

#include "fixtures/drivers/remote/envd.h"
#include "fixtures/host/processes.h"
#include "fixtures/http/url.h"
#include "fixtures/io/text.h"
#include "suites/self/remote/rig.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using ApiDrivers = EachStandIn;
INSTANTIATE_TEST_SUITE_P(, ApiDrivers, testing::Values("e2b", "daytona", "arrakis"),
                         EachStandIn::Name);

TEST_P(ApiDrivers, RunTheGuestAndDeleteOnlyTheirOwnSandbox) {
  server_->AddBystander();
  EXPECT_EQ(Failure(), "");
  EXPECT_THAT(server_->created(), SizeIs(2));
  EXPECT_THAT(server_->alive(), ElementsAre("bystander"));
  EXPECT_EQ(server_->Count(Step::kUnknown), 0);
}

TEST_P(ApiDrivers, SendNothingToBeInspected) {
  MakeDriver()->Inspect();
  EXPECT_THAT(server_->exchanges(), IsEmpty());
}

TEST_P(ApiDrivers, FindEachSandboxsOwnProcessAndNotItsLauncher) {
  drivers::Workspace first;
  drivers::Workspace second;
  const std::unique_ptr<drivers::Driver> driver = MakeDriver();
  const std::array sandboxes = {driver->Start({first}), driver->Start({second})};
  for (std::size_t i = 0; i < sandboxes.size(); ++i) {
    const pid_t pid = sandboxes[i]->HostProcess().value();
    EXPECT_EQ(host::ProgramOf(host::ParentOf(pid)), "bwrap");
    EXPECT_NE(host::ProgramOf(pid), "bwrap");
    EXPECT_THAT(Join(host::CommandLineOf(host::ParentOf(pid)), " "),
                HasSubstr(server_->created()[i]));
    EXPECT_TRUE(sandboxes[i]->IsLocal());
  }
}

TEST_P(ApiDrivers, DoNotTakeALoopbackAddressForThisMachine) {
  drivers::Workspace here;
  drivers::Workspace there;
  const std::unique_ptr<drivers::Driver> driver = MakeDriver();
  const std::unique_ptr<drivers::Sandbox> neighbour = driver->Start({here});
  server_->SeemRemote();
  EXPECT_FALSE(driver->Start({there})->IsLocal());
}

TEST_P(ApiDrivers, CreateAgainOnlyAfterBeingTurnedAway) {
  server_->Break(Step::kCreate, [this](In in, Out out, const Handler& real) {
    server_->Count(Step::kCreate) < 3 ? Refusal(429)(in, out, real) : real(in, out);
  });
  EXPECT_EQ(Failure(), "");
  EXPECT_THAT(server_->created(), SizeIs(1));
}

TEST_P(ApiDrivers, FindAndDeleteASandboxWhoseCreateReplyWasLost) {
  const StandIn::Fault cut = [](In, Out out, const Handler&) {
    out.set_content_provider(10, "application/json", [](auto, auto, auto&) { return false; });
  };
  server_->AddBystander();
  for (const StandIn::Fault& fault : {Refusal(503), Page(504), Page(200), cut}) {
    const std::size_t before = server_->created().size();
    server_->Break(Step::kCreate, Afterwards(fault));
    EXPECT_THAT(Failure(), HasSubstr("cannot create a sandbox"));
    EXPECT_THAT(server_->created(), SizeIs(before + 1));
    EXPECT_THAT(server_->alive(), ElementsAre("bystander"));
  }
}

TEST_P(ApiDrivers, NeverDeleteByAnIdThatCouldMeanAnotherSandbox) {
  server_->AddBystander();
  for (const char* id : {"", ".", "../sandboxes/bystander", "bystander?"}) {
    server_->Break(
        Step::kCreate,
        Patched(fmt::format(R"({{"sandboxID": "{0}", "id": "{0}", "vmName": "{0}"}})", id)));
    Failure();
    EXPECT_THAT(server_->alive(), ElementsAre("bystander")) << id;
  }
}

TEST_P(ApiDrivers, KeepTheirOwnNameWhateverTheProductFileSays) {
  server_->AddBystander();
  const auto driver = MakeDriver(
      R"(, "create": {"vmName": "", "name": "bystander", "metadata": null, "extra": 7})");
  EXPECT_EQ(FailureToPing(*driver), "");
  EXPECT_THAT(server_->exchanges()[0].request.body,
              AllOf(HasSubstr("\"extra\":7"), HasSubstr("\"sandgauge-")));
  EXPECT_THAT(server_->alive(), ElementsAre("bystander"));
}

TEST_P(ApiDrivers, RefuseAnAddressInAProductFile) {
  EXPECT_THROW(MakeDriver(R"(, "url": "http://127.0.0.1")"), InputError);
  EXPECT_THROW(MakeDriver(R"(, "create": "base")"), InputError);
}

TEST_P(ApiDrivers, SayWhatMayBeLeftIfADeleteFails) {
  server_->Break(Step::kDelete, Refusal(500, "disk on fire"));
  testing::internal::CaptureStderr();
  EXPECT_EQ(Failure(), "");
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              AllOf(HasSubstr("may be left on the server"), HasSubstr("sandgauge-"),
                    HasSubstr("disk on fire")));
}

TEST_P(ApiDrivers, ReportAGuestThatCannotRun) {
  server_->Break(Step::kUpload, [](In, Out out, const Handler&) { out.status = 200; });
  EXPECT_THAT(Failure(), AllOf(HasSubstr("exit status"), HasSubstr("No such file")));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

TEST_P(ApiDrivers, FollowNoRedirect) {
  const std::shared_ptr<StandIn> elsewhere = StandIn::Start(product_);
  server_->Break(Step::kCreate, [&](In in, Out out, const Handler&) {
    out.set_redirect(elsewhere->url() + in.path, 307);
  });
  EXPECT_THAT(Failure(), HasSubstr("HTTP 307, a redirect"));
  EXPECT_THAT(elsewhere->exchanges(), IsEmpty());
}

class E2b : public StandInTest {
  void SetUp() override {
    StandInTest::SetUp();
    Serve("e2b");
  }
};

TEST_F(E2b, SendsTheKeyToTheControlPlaneAlone) {
  EXPECT_EQ(Failure(), "");
  for (const auto& [step, request] : server_->exchanges()) {
    EXPECT_EQ(request.has_header("X-API-Key"), Contains(request.path, "/sandboxes"))
        << request.path;
  }
}

TEST_F(E2b, FallsBackToTheOlderRouteAndAsksItForASecuredSandbox) {
  for (const StandIn::Fault& lacking :
       {Refusal(404), Refusal(400, "validation error: method not allowed")}) {
    server_->Break(Step::kCreate, [&](In in, Out out, const Handler& real) {
      if (in.path == "/v2/sandboxes") return lacking(in, out, real);
      EXPECT_THAT(in.body, HasSubstr("\"secure\":true"));
      real(in, out);
    });
    EXPECT_EQ(Failure(), "");
  }
  EXPECT_THAT(server_->created(), SizeIs(2));
}

TEST_F(E2b, NamesAUserToAnAgentThatHasNoDefault) {
  server_->Break(Step::kCreate, Patched(R"({"envdVersion": "0.2.11"})"));
  server_->Break(Step::kAsk, [](In in, Out out, const Handler& real) {
    EXPECT_EQ(in.get_header_value("Authorization"), "Basic dXNlcjo=");
    real(in, out);
  });
  EXPECT_EQ(Failure(), "");
}

TEST_F(E2b, SendsNoTokenOutsideTheDomain) {
  const std::shared_ptr<StandIn> elsewhere = StandIn::Start("e2b");
  const std::string outside =
      fmt::format("other.localhost:{}", http::OriginOf(elsewhere->url())->port);
  environment_.Set({{"E2B_SANDBOX_URL", ""}, {"E2B_DOMAIN", "mine.localhost"}});
  server_->Break(Step::kCreate, Patched(fmt::format(R"({{"domain": "{}"}})", outside)));
  EXPECT_THAT(Failure(), HasSubstr("outside mine.localhost"));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

// The stand-in speaks no TLS, so the address shows in the error.
TEST_F(E2b, LooksForTheAgentUnderTheDomain) {
  const std::string domain = fmt::format("localhost:{}", http::OriginOf(server_->url())->port);
  environment_.Set({{"E2B_SANDBOX_URL", ""}, {"E2B_DOMAIN", domain}});
  const std::string failure = Failure();
  EXPECT_THAT(failure,
              HasSubstr(fmt::format("https://49983-{}.{} ", server_->created().at(0), domain)));
}

// Only Inspect is called, which sends nothing.
TEST_F(E2b, NeverFillsInHalfADeploymentFromTheHostedService) {
  const auto inspect = [this](const char* settings) {
    return [=, this] { MakeDriver(settings)->Inspect(); };
  };
  const auto refused = [](const char* text) {
    return testing::ThrowsMessage<MeasureError>(HasSubstr(text));
  };
  environment_.Set({{"E2B_SANDBOX_URL", ""}, {"E2B_DOMAIN", ""}});
  EXPECT_THAT(inspect(R"(, "hosted": true)"), refused("set E2B_DOMAIN, or both"));
  environment_.Set({{"E2B_API_URL", ""}});
  EXPECT_THAT(inspect(""), refused("e2b-cloud"));
  environment_.Set({{"E2B_API_URL", "localhost:3000"}});
  EXPECT_THAT(inspect(""), refused("E2B_API_URL is not an address"));
  environment_.Set({{"E2B_API_URL", server_->url()}, {"E2B_API_KEY", " "}});
  EXPECT_THAT(inspect(""), refused("E2B_API_KEY is not set"));
}

TEST_F(E2b, QuotesNeitherTheKeyNorTheToken) {
  server_->Break(Step::kAsk, [](In in, Out out, const Handler&) {
    const std::string error = fmt::format(R"({{"error": {{"message": "{} {}"}}}})", kKey,
                                          in.get_header_value("X-Access-Token"));
    out.set_content(drivers::Envelope(error, drivers::kEndOfStream), "application/connect+json");
  });
  EXPECT_THAT(Failure(), HasSubstr("([secret] [secret])"));
}

using Arrakis = StandInTest;

TEST_F(Arrakis, WarnsOfAVmThatMayAppearAfterItsDelete) {
  Serve("arrakis");
  for (const int status : {500, 504}) {
    server_->Break(Step::kCreate, Refusal(status));
    testing::internal::CaptureStderr();
    EXPECT_THAT(Failure(), HasSubstr("cannot create a sandbox"));
    EXPECT_EQ(Contains(testing::internal::GetCapturedStderr(), "may still be starting"),
              status == 504);
  }
}

class Daytona : public StandInTest {
  void SetUp() override {
    StandInTest::SetUp();
    Serve("daytona");
  }
};

TEST_F(Daytona, SendsTheKeyToAnotherHostOnlyOnTheUsersWord) {
  const std::shared_ptr<StandIn> elsewhere = StandIn::Start("daytona");
  const std::string outside = ReplaceAll(elsewhere->url(), "127.0.0.1", "localhost");
  server_->Break(Step::kLook,
                 Patched(fmt::format(R"({{"toolboxProxyUrl": "{}/toolbox"}})", outside)));
  EXPECT_THAT(Failure(), HasSubstr("the key is not sent there"));
  EXPECT_THAT(server_->alive(), IsEmpty());
  environment_.Set({{"DAYTONA_TOOLBOX_URL", server_->url() + "/toolbox/"}});
  EXPECT_EQ(Failure(), "");
  EXPECT_THAT(elsewhere->exchanges(), IsEmpty());
}

TEST_F(Daytona, AsksForTheToolboxsAddressIfItIsNotTold) {
  server_->Break(Step::kLook, Patched(R"({"toolboxProxyUrl": null})"));
  EXPECT_EQ(Failure(), "");
}

TEST_F(Daytona, DeletesASandboxThatFailsToStart) {
  server_->Break(Step::kLook, Patched(R"({"state": "error", "errorReason": "no runners"})"));
  EXPECT_THAT(Failure(), HasSubstr("in the state error (no runners)"));
  EXPECT_THAT(server_->alive(), IsEmpty());
}

TEST_F(Daytona, ExplainsTheDashboardThatAnswersWithoutTheApiPrefix) {
  environment_.Set({{"DAYTONA_API_URL", server_->url()}});
  EXPECT_THAT(Failure(), AllOf(HasSubstr("an HTML page"), HasSubstr("ends in /api")));
}

TEST_F(Daytona, TakesATokenWithItsOrganization) {
  environment_.Set(
      {{"DAYTONA_API_KEY", ""}, {"DAYTONA_JWT_TOKEN", kKey}, {"DAYTONA_ORGANIZATION_ID", ""}});
  EXPECT_THAT(Failure(), HasSubstr("DAYTONA_ORGANIZATION_ID"));
  environment_.Set({{"DAYTONA_ORGANIZATION_ID", "ours"}});
  EXPECT_EQ(Failure(), "");
  EXPECT_EQ(server_->exchanges().back().request.get_header_value("X-Daytona-Organization-ID"),
            "ours");
}

TEST_F(Daytona, DoesNotTakeAMissingExitCodeForSuccess) {
  server_->Break(Step::kAsk, Patched(R"({"exitCode": null})"));
  EXPECT_THAT(Failure(), HasSubstr("\"exitCode\" is missing"));
}

}  // namespace
}  // namespace sandgauge
