// report.html, opened in Chromium.

#include <unistd.h>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using testing::IsSupersetOf;

// The report allows no script, so this page holds it in frames and looks at it from outside.
constexpr const char* kInspector = R"(<!DOCTYPE html>
<iframe name="desktop" width="1280" height="800" style="color-scheme: light" src="sandgauge-report/report.html"></iframe>
<iframe name="phone" width="360" height="700" style="color-scheme: dark" src="sandgauge-report/report.html"></iframe>
<pre></pre>
<script>
onload = () => {
  for (const name of ['desktop', 'phone']) {
    const view = frames[name], page = view.document, root = page.documentElement;
    const say = (what, value) => document.querySelector('pre').append(`\n${name} ${what}: ${value}\n`);
    const all = selector => [...page.querySelectorAll(selector)];
    const fits = () => root.scrollWidth <= root.clientWidth;

    say('sections', all('section').map(section => section.id));
    say('rows', all('.matrix tbody tr').length);
    say('charts', all('.charts figure').length);
    say('dark', parseInt(view.getComputedStyle(page.body).backgroundColor.slice(4)) < 128);
    say('active elements', all('script, img, iframe, link, [src], a:not([href^="#"])').length);
    say('dead links', all('a').filter(a => !page.getElementById(a.getAttribute('href').slice(1))).length);
    say('fits', fits());
    const box = element => element.getBoundingClientRect();
    const sticksOut = part => box(part).width > 0 &&
        (box(part).left < box(part.closest('.card')).left || box(part).right > box(part.closest('.card')).right);
    say('sticks out of the timeline', all('.timeline *').filter(sticksOut).length);
    say('draws a boundary', page.querySelector('.boundary .wall').checkVisibility());

    const onScreen = element => element.checkVisibility() && element.getBoundingClientRect().top < view.innerHeight;
    const texts = selector => all(selector).map(element => element.textContent).join('; ');
    const red = view.getComputedStyle(page.body.appendChild(Object.assign(page.createElement('i'), {style: 'color: var(--fail)'}))).color;
    const isRed = style => style.color == red || style.backgroundColor == red;
    say('opens on', all('.verdict h2').filter(onScreen).map(heading => heading.textContent));
    say('opens in red', all('main *').some(element => onScreen(element) && isRed(view.getComputedStyle(element))));
    say('allows', texts('.policy li.fail .grants code'));
    say('breaks', texts('.breach code'));
    const allowed = code => box(code.closest('li').querySelector('.asks'));
    say('what breaks it is', [...new Set(all('.breach code').map(code =>
        box(code).left >= allowed(code).right ? 'beside' : box(code).top >= allowed(code).bottom ? 'below' : 'inside'))]
        == (name == 'phone' ? 'below' : 'beside') ? 'apart' : 'mixed in');

    const cell = page.querySelector('.matrix tbody td:nth-of-type(2)');
    if (cell) {
      const shown = () => cell.querySelector('.panel').checkVisibility();
      const before = shown();
      cell.querySelector('summary').click();
      say('cell opens', !before && shown());
      say('cell has its case', cell.querySelector('.panel').innerText.includes('boot_id'));
    }

    for (const details of all('details:not([name])')) details.open = true;
    say('fits when open', fits());
    say('shows markup as text', page.body.innerText.includes('<img src=x>'));
  }
};
</script>)";

class HtmlReport : public EndToEnd {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("chromium"); }

  // No sandbox, so it runs anywhere; and an engine, so it has a timeline.
  std::string Product(const std::string& name, const std::string& members = "") const {
    return Write(name + ".json",
                 fmt::format(R"({{"name": "{}", "engine": "runc", "class": "container", {}
                                  "description": "<img src=x><script>x</script>",
                                  "driver": {{"type": "command", "run": ["{{host_argv}}"]}}}})",
                             name, members));
  }

  // In both views, besides what holds of every page.
  void ExpectPage(const Argv& findings) const {
    Argv chromium = {"chromium",
                     "--headless",
                     "--disable-gpu",
                     "--disable-quic",
                     "--no-first-run",
                     "--disable-background-networking",
                     "--disable-component-update",
                     "--disable-sync",
                     "--host-resolver-rules=MAP * ~NOTFOUND",
                     "--allow-file-access-from-files",
                     "--user-data-dir=" + (folder() / "profile").string(),
                     "--dump-dom",
                     "file://" + Write("inspector.html", kInspector)};
    if (geteuid() == 0) chromium.emplace_back("--no-sandbox");  // It will not start otherwise.
    const std::vector<std::string> seen =
        Lines(process::OutputOf(InFolder(chromium, {{"HOME", folder()}}), std::chrono::minutes(5)));

    EXPECT_THAT(seen, IsSupersetOf({"desktop dark: false", "phone dark: true"}));
    for (const std::string view : {"desktop ", "phone "}) {
      for (const std::string& finding :
           findings + Argv{"draws a boundary: true", "active elements: 0", "dead links: 0",
                           "fits: true", "fits when open: true", "sticks out of the timeline: 0",
                           "shows markup as text: true"})
        EXPECT_THAT(seen, testing::Contains(view + finding));
    }
  }

  void ExpectASoundPage(int rows, int charts) const {
    ExpectPage({fmt::format("rows: {}", rows), fmt::format("charts: {}", charts),
                "sections: summary,matrix,orderings,grids,timeline,products", "cell opens: true",
                "cell has its case: true"});
  }
};

TEST_F(HtmlReport, WorksWithOneProduct) {
  MeasureOnMadeUpHost({"--product", Product("jail"), "--axis", "surface,leak,cve,cadence,fuzz"});
  ExpectASoundPage(/*rows=*/1, /*charts=*/7);
}

TEST_F(HtmlReport, WorksWithFifteen) {
  Argv run = {"--axis", "leak,cve,cadence", "--label", "a-rather-long-label"};
  for (int i = 1; i <= 9; ++i)
    run.insert(run.end(), {"--product", Product(fmt::format("my-own-jail-{}", i))});
  MeasureOnMadeUpHost(run);
  ASSERT_THAT(Sandgauge({"report", "sandgauge-report", "--study"}), ExitsWith(0));
  ExpectASoundPage(/*rows=*/15, /*charts=*/6);
}

// The timeline ends on the day of the report, so the date decides where its labels fall.
TEST_F(HtmlReport, FitsOnAnyDate) {
  const std::string with_open_advisories = Product("jail", R"("pin": {"source": "a test",
      "through": "2026-06-01", "history": [{"date": "2023-03-29", "version": "1.1.5"}]},)");
  for (const char* date : {"2026-04-01", "2027-01-01"}) {
    SCOPED_TRACE(date);
    MeasureOnMadeUpHost(
        {"--product", with_open_advisories, "--axis=leak,cve,cadence", "--as-of", date});
    ASSERT_THAT(Sandgauge({"report", "sandgauge-report", "--study"}), ExitsWith(0));
    ExpectPage({"rows: 7"});
  }
}

TEST_F(HtmlReport, OpensOnWhetherThePolicyHolds) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("runc");
  const std::string product = Variant("runc", R"("description": "<img src=x>")");
  const auto judge = [&](const std::string& capabilities) {
    Measure({"--product", product, "--policy",
             Write("p.json", R"({"user": "root", "isolation": "any", "limits": "any",
                 "tenants": "any", "capabilities": )" +
                                 capabilities + '}')});
  };
  judge(R"(["KILL"])");
  ExpectPage({"opens on: The policy does not hold: 2 violations", "opens in red: true",
              "sections: policy,products", "allows: CAP_KILL",
              "breaks: CAP_AUDIT_WRITE; CAP_NET_BIND_SERVICE", "what breaks it is: apart"});
}

TEST_F(HtmlReport, AnOfflineContainerWithNoRootOpensWithNoRed) {
  REQUIRE_ROOT();
  REQUIRE_PROGRAM("runc");
  const ReportFile report =
      Measure({"--axis=boundary,leak", "--product", Variant("runc", R"("description": "<img src=x>",
          "driver": {"config": {"process": {"user": {"uid": 1000, "gid": 1000}}}})")});
  ASSERT_EQ(report.VerdictOf("leak.mine.boot_id"), "fail");
  ExpectPage({"opens on: No serious finding in mine", "opens in red: false"});
}

}  // namespace
}  // namespace sandgauge
