<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="91" failures="36" disabled="0" errors="0" time="0.008" timestamp="2026-12-26T08:49:41.618" name="AllTests">
  <testsuite name="Upstream" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.618">
    <testcase name="LagIsMeasured/agent_upstream_lag_0" value_param="cadence.agent.upstream_lag" file="suites/cadence.cc" line="11" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.618" classname="Upstream">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:2,&quot;detail&quot;:&quot;days from disclosure to a fixed release, for 4 coordinated: median 0, P95 0, worst 0&quot;,&quot;id&quot;:&quot;cadence.agent.upstream_lag&quot;,&quot;notes&quot;:[{&quot;label&quot;:&quot;left out&quot;,&quot;text&quot;:&quot;GHSA-aaaa-bbbb-cccc (dated by its record alone)&quot;}],&quot;outcome&quot;:&quot;measured&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:0,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Downstream" tests="1" failures="1" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.618">
    <testcase name="PinIsCurrent/agent_pin_0" value_param="cadence.agent.pin" file="suites/cadence.cc" line="16" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.618" classname="Downstream">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;cadence.agent.pin: runc 1.2.5 is frozen: 13 releases and 441 days behind; 4 host-impact advisories open, CVE-2025-52881 for 208 days; pinned 457 days ago&#x0A;  source   our lock file&#x0A;  released 2025-02-14&#x0A;  pinned   2024-02-10 1.1.12&#x0A;  pinned   2025-03-01 1.2.5&#x0A;  remedy   upgrade runc; the newest release on record is v1.4.2&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
cadence.agent.pin: runc 1.2.5 is frozen: 13 releases and 441 days behind; 4 host-impact advisories open, CVE-2025-52881 for 208 days; pinned 457 days ago
  source   our lock file
  released 2025-02-14
  pinned   2024-02-10 1.1.12
  pinned   2025-03-01 1.2.5
  remedy   upgrade runc; the newest release on record is v1.4.2
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:2,&quot;detail&quot;:&quot;runc 1.2.5 is frozen: 13 releases and 441 days behind; 4 host-impact advisories open, CVE-2025-52881 for 208 days; pinned 457 days ago&quot;,&quot;id&quot;:&quot;cadence.agent.pin&quot;,&quot;metrics&quot;:{&quot;days_behind&quot;:441,&quot;pin&quot;:&quot;frozen&quot;,&quot;pin_age_days&quot;:457,&quot;releases_behind&quot;:13},&quot;notes&quot;:[{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;our lock file&quot;},{&quot;label&quot;:&quot;released&quot;,&quot;text&quot;:&quot;2025-02-14&quot;},{&quot;label&quot;:&quot;pinned&quot;,&quot;text&quot;:&quot;2024-02-10 1.1.12&quot;},{&quot;label&quot;:&quot;pinned&quot;,&quot;text&quot;:&quot;2025-03-01 1.2.5&quot;}],&quot;outcome&quot;:&quot;frozen&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;upgrade runc; the newest release on record is v1.4.2&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:441,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="History" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.618">
    <testcase name="IsCounted/agent_history_0" value_param="cve.agent.history" file="suites/cve.cc" line="11" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.618" classname="History">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc has 5 advisories in 24 months: 1 unclassified, 4 Escape&quot;,&quot;id&quot;:&quot;cve.agent.history&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:0,&quot;escapes&quot;:4,&quot;escapes_model_labelled&quot;:0,&quot;escapes_overdue&quot;:0,&quot;escapes_overdue_model_labelled&quot;:0,&quot;escapes_unjudged&quot;:1,&quot;history&quot;:&quot;measured&quot;,&quot;host_dos&quot;:0,&quot;host_dos_unjudged&quot;:1,&quot;host_leaks&quot;:0,&quot;host_leaks_unjudged&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;window&quot;,&quot;text&quot;:&quot;2024-06-01 to 2026-06-01&quot;},{&quot;label&quot;:&quot;evidence&quot;,&quot;text&quot;:&quot;complete through 2026-11-26; after August 2026 it rests on third-party reports&quot;}],&quot;outcome&quot;:&quot;measured&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:5,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Cve" tests="6" failures="4" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.619">
    <testcase name="PinIsUnaffected/agent_CVE_2024_21626_0" value_param="cve.agent.CVE-2024-21626" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <properties>
        <property name="sandgauge_record" value="{&quot;aliases&quot;:[&quot;GHSA-xr7r-f8xq-vfvv&quot;,&quot;GO-2024-2491&quot;],&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is outside the affected versions&quot;,&quot;id&quot;:&quot;cve.agent.CVE-2024-21626&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:0,&quot;escapes_overdue&quot;:0,&quot;escapes_overdue_model_labelled&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;container reaches the host filesystem&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2024-01-31&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;Escape&quot;},{&quot;label&quot;:&quot;class by&quot;,&quot;text&quot;:&quot;model-labelled&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;CVEProject/cvelistV5@12c2f568; golang/vulndb; fix date from CHANGELOG (tag is 2024-01-23)&quot;}],&quot;outcome&quot;:&quot;unaffected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PinIsUnaffected/agent_CVE_2024_45310_1" value_param="cve.agent.CVE-2024-45310" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <properties>
        <property name="sandgauge_record" value="{&quot;aliases&quot;:[&quot;GHSA-jfvp-7x6p-h2pv&quot;,&quot;GO-2024-3110&quot;],&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is outside the affected versions&quot;,&quot;id&quot;:&quot;cve.agent.CVE-2024-45310&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:0,&quot;escapes_overdue&quot;:0,&quot;escapes_overdue_model_labelled&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;only empty files or directories on the host&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2024-09-03&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;Escape&quot;},{&quot;label&quot;:&quot;extent&quot;,&quot;text&quot;:&quot;limited&quot;},{&quot;label&quot;:&quot;class by&quot;,&quot;text&quot;:&quot;arXiv:2606.08433&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;cisagov/vulnrichment@b0ed7583; github/advisory-database@6905620e&quot;}],&quot;outcome&quot;:&quot;unaffected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PinIsUnaffected/agent_CVE_2025_31133_2" value_param="cve.agent.CVE-2025-31133" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;cve.agent.CVE-2025-31133: runc 1.2.5 is affected (Escape), open for 208 days&#x0A;  summary  mount race gives breakout; also host leak and host DoS&#x0A;  disclosed 2025-11-05&#x0A;  class    Escape&#x0A;  class by arXiv:2606.08433&#x0A;  source   CVEProject/cvelistV5@b3a38648; golang/vulndb&#x0A;  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
cve.agent.CVE-2025-31133: runc 1.2.5 is affected (Escape), open for 208 days
  summary  mount race gives breakout; also host leak and host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@b3a38648; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;aliases&quot;:[&quot;GHSA-9493-h29p-rfm2&quot;,&quot;GO-2025-4096&quot;],&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is affected (Escape), open for 208 days&quot;,&quot;id&quot;:&quot;cve.agent.CVE-2025-31133&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:1,&quot;escapes_overdue&quot;:1,&quot;escapes_overdue_model_labelled&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;mount race gives breakout; also host leak and host DoS&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2025-11-05&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;Escape&quot;},{&quot;label&quot;:&quot;class by&quot;,&quot;text&quot;:&quot;arXiv:2606.08433&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;CVEProject/cvelistV5@b3a38648; golang/vulndb&quot;}],&quot;outcome&quot;:&quot;affected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:208,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PinIsUnaffected/agent_CVE_2025_52565_3" value_param="cve.agent.CVE-2025-52565" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;cve.agent.CVE-2025-52565: runc 1.2.5 is affected (Escape), open for 208 days&#x0A;  summary  console mount race gives breakout; also host DoS&#x0A;  disclosed 2025-11-05&#x0A;  class    Escape&#x0A;  class by arXiv:2606.08433&#x0A;  source   CVEProject/cvelistV5@0b2b3fb1; golang/vulndb&#x0A;  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
cve.agent.CVE-2025-52565: runc 1.2.5 is affected (Escape), open for 208 days
  summary  console mount race gives breakout; also host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@0b2b3fb1; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;aliases&quot;:[&quot;GHSA-qw9x-cqr3-wc7r&quot;,&quot;GO-2025-4097&quot;],&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is affected (Escape), open for 208 days&quot;,&quot;id&quot;:&quot;cve.agent.CVE-2025-52565&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:1,&quot;escapes_overdue&quot;:1,&quot;escapes_overdue_model_labelled&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;console mount race gives breakout; also host DoS&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2025-11-05&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;Escape&quot;},{&quot;label&quot;:&quot;class by&quot;,&quot;text&quot;:&quot;arXiv:2606.08433&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;CVEProject/cvelistV5@0b2b3fb1; golang/vulndb&quot;}],&quot;outcome&quot;:&quot;affected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:208,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PinIsUnaffected/agent_CVE_2025_52881_4" value_param="cve.agent.CVE-2025-52881" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;cve.agent.CVE-2025-52881: runc 1.2.5 is affected (Escape), open for 208 days&#x0A;  summary  redirected procfs writes give breakout; also host DoS&#x0A;  disclosed 2025-11-05&#x0A;  class    Escape&#x0A;  class by arXiv:2606.08433&#x0A;  source   CVEProject/cvelistV5@10f2b5bd; golang/vulndb&#x0A;  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
cve.agent.CVE-2025-52881: runc 1.2.5 is affected (Escape), open for 208 days
  summary  redirected procfs writes give breakout; also host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@10f2b5bd; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;aliases&quot;:[&quot;GHSA-cgrx-mc8f-2prm&quot;,&quot;GO-2025-4098&quot;],&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is affected (Escape), open for 208 days&quot;,&quot;id&quot;:&quot;cve.agent.CVE-2025-52881&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:1,&quot;escapes_overdue&quot;:1,&quot;escapes_overdue_model_labelled&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;redirected procfs writes give breakout; also host DoS&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2025-11-05&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;Escape&quot;},{&quot;label&quot;:&quot;class by&quot;,&quot;text&quot;:&quot;arXiv:2606.08433&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;CVEProject/cvelistV5@10f2b5bd; golang/vulndb&quot;}],&quot;outcome&quot;:&quot;affected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:208,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PinIsUnaffected/agent_GHSA_aaaa_bbbb_cccc_5" value_param="cve.agent.GHSA-aaaa-bbbb-cccc" file="suites/cve.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Cve">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;cve.agent.GHSA-aaaa-bbbb-cccc: runc 1.2.5 is affected (unclassified), open for 31 days&#x0A;  summary  A made-up advisory&#x0A;  disclosed 2026-05-01&#x0A;  class    unclassified&#x0A;  source   GHSA-aaaa-bbbb-cccc&#x0A;  remedy   upgrade runc to a release with the fix: 1.2.9&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
cve.agent.GHSA-aaaa-bbbb-cccc: runc 1.2.5 is affected (unclassified), open for 31 days
  summary  A made-up advisory
  disclosed 2026-05-01
  class    unclassified
  source   GHSA-aaaa-bbbb-cccc
  remedy   upgrade runc to a release with the fix: 1.2.9
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:7,&quot;detail&quot;:&quot;runc 1.2.5 is affected (unclassified), open for 31 days&quot;,&quot;id&quot;:&quot;cve.agent.GHSA-aaaa-bbbb-cccc&quot;,&quot;metrics&quot;:{&quot;advisories_open&quot;:1,&quot;escapes_overdue&quot;:0,&quot;escapes_overdue_model_labelled&quot;:0,&quot;escapes_overdue_unjudged&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;summary&quot;,&quot;text&quot;:&quot;A made-up advisory&quot;},{&quot;label&quot;:&quot;disclosed&quot;,&quot;text&quot;:&quot;2026-05-01&quot;},{&quot;label&quot;:&quot;class&quot;,&quot;text&quot;:&quot;unclassified&quot;},{&quot;label&quot;:&quot;source&quot;,&quot;text&quot;:&quot;GHSA-aaaa-bbbb-cccc&quot;}],&quot;outcome&quot;:&quot;affected&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;upgrade runc to a release with the fix: 1.2.9&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:31,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Fuzz" tests="4" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.619">
    <testcase name="PracticeIsPublic/agent_harness_0" value_param="fuzz.agent.harness" file="suites/fuzz.cc" line="24" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Fuzz">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;fuzzing entry points in 1 file&quot;,&quot;id&quot;:&quot;fuzz.agent.harness&quot;,&quot;notes&quot;:[{&quot;label&quot;:&quot;evidence&quot;,&quot;text&quot;:&quot;libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)&quot;}],&quot;outcome&quot;:&quot;present&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PracticeIsPublic/agent_ci_build_1" value_param="fuzz.agent.ci_build" file="suites/fuzz.cc" line="24" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Fuzz">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;no public evidence of a CI job that builds the harnesses at 76d9cf5da (2026-08-19)&quot;,&quot;id&quot;:&quot;fuzz.agent.ci_build&quot;,&quot;outcome&quot;:&quot;missing&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PracticeIsPublic/agent_scheduled_runs_2" value_param="fuzz.agent.scheduled_runs" file="suites/fuzz.cc" line="24" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Fuzz">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;no public evidence of regular fuzzing runs at 76d9cf5da (2026-08-19)&quot;,&quot;id&quot;:&quot;fuzz.agent.scheduled_runs&quot;,&quot;outcome&quot;:&quot;missing&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
    <testcase name="PracticeIsPublic/agent_public_dashboard_3" value_param="fuzz.agent.public_dashboard" file="suites/fuzz.cc" line="24" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Fuzz">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;no public evidence of a public fuzzing dashboard at 76d9cf5da (2026-08-19)&quot;,&quot;id&quot;:&quot;fuzz.agent.public_dashboard&quot;,&quot;outcome&quot;:&quot;missing&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Attribution" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.619">
    <testcase name="NamesAFuzzer/agent_attribution_0" value_param="fuzz.agent.attribution" file="suites/fuzz.cc" line="28" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Attribution">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;no advisory on record credits a fuzzer&quot;,&quot;id&quot;:&quot;fuzz.agent.attribution&quot;,&quot;outcome&quot;:&quot;missing&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;value&quot;:0,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Tier" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.619">
    <testcase name="IsContinuous/agent_tier_0" value_param="fuzz.agent.tier" file="suites/fuzz.cc" line="33" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Tier">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:6,&quot;detail&quot;:&quot;it has harnesses and an OSS-Fuzz listing, but no fix in 12 months credits a public fuzzer&quot;,&quot;id&quot;:&quot;fuzz.agent.tier&quot;,&quot;metrics&quot;:{&quot;fuzz_tier&quot;:&quot;harness-only&quot;},&quot;notes&quot;:[{&quot;label&quot;:&quot;evidence&quot;,&quot;text&quot;:&quot;libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)&quot;},{&quot;label&quot;:&quot;OSS-Fuzz&quot;,&quot;text&quot;:&quot;google/oss-fuzz projects/runc, since 2021-03-05 (d18cc7df5)&quot;}],&quot;outcome&quot;:&quot;harness-only&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.2.5&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;evidence_through&quot;:&quot;2026-11-26&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Leak" tests="34" failures="15" disabled="0" skipped="7" errors="0" time="0.001" timestamp="2026-12-26T08:49:41.619">
    <testcase name="HostValueIsHidden/agent_cpuinfo_model_0" value_param="leak.agent.cpuinfo_model" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.cpuinfo_model: the guest sees the host&apos;s CPU model&#x0A;  read by  /proc/cpuinfo&#x0A;  cause    shared kernel&#x0A;  remedy   mask /proc/cpuinfo, or give a VM a generic CPU model&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.cpuinfo_model: the guest sees the host's CPU model
  read by  /proc/cpuinfo
  cause    shared kernel
  remedy   mask /proc/cpuinfo, or give a VM a generic CPU model
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s CPU model&quot;,&quot;id&quot;:&quot;leak.agent.cpuinfo_model&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/cpuinfo&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask /proc/cpuinfo, or give a VM a generic CPU model&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_cpu_microcode_1" value_param="leak.agent.cpu_microcode" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.cpu_microcode: the guest sees the host&apos;s microcode revision&#x0A;  read by  /proc/cpuinfo&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.cpu_microcode: the guest sees the host's microcode revision
  read by  /proc/cpuinfo
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s microcode revision&quot;,&quot;id&quot;:&quot;leak.agent.cpu_microcode&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/cpuinfo&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_meminfo_total_2" value_param="leak.agent.meminfo_total" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.meminfo_total: the guest sees the host&apos;s total RAM&#x0A;  read by  /proc/meminfo, /sys/devices/system/node/node0/meminfo and sysinfo(2)&#x0A;  cause    shared kernel&#x0A;  remedy   set a memory limit on the sandbox, which hides it if the sandbox has its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.meminfo_total: the guest sees the host's total RAM
  read by  /proc/meminfo, /sys/devices/system/node/node0/meminfo and sysinfo(2)
  cause    shared kernel
  remedy   set a memory limit on the sandbox, which hides it if the sandbox has its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s total RAM&quot;,&quot;id&quot;:&quot;leak.agent.meminfo_total&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/meminfo, /sys/devices/system/node/node0/meminfo and sysinfo(2)&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;set a memory limit on the sandbox, which hides it if the sandbox has its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_kernel_version_3" value_param="leak.agent.kernel_version" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.kernel_version: the guest sees the host&apos;s kernel version&#x0A;  read by  /proc/version, /proc/sys/kernel/osrelease and uname(2)&#x0A;  cause    shared kernel&#x0A;  remedy   use a sandbox with its own kernel: a system call gives it away&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.kernel_version: the guest sees the host's kernel version
  read by  /proc/version, /proc/sys/kernel/osrelease and uname(2)
  cause    shared kernel
  remedy   use a sandbox with its own kernel: a system call gives it away
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s kernel version&quot;,&quot;id&quot;:&quot;leak.agent.kernel_version&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/version, /proc/sys/kernel/osrelease and uname(2)&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;use a sandbox with its own kernel: a system call gives it away&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_dmi_product_name_4" value_param="leak.agent.dmi_product_name" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.dmi_product_name: the host has no product name"><![CDATA[suites/harness/suite.cc:41
leak.agent.dmi_product_name: the host has no product name]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no product name&quot;,&quot;id&quot;:&quot;leak.agent.dmi_product_name&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_dmi_board_serial_5" value_param="leak.agent.dmi_board_serial" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.dmi_board_serial: the host has no board serial number"><![CDATA[suites/harness/suite.cc:41
leak.agent.dmi_board_serial: the host has no board serial number]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no board serial number&quot;,&quot;id&quot;:&quot;leak.agent.dmi_board_serial&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_interrupts_6" value_param="leak.agent.interrupts" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.interrupts: the guest sees the host&apos;s interrupt counters&#x0A;  read by  /proc/interrupts and /proc/stat&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.interrupts: the guest sees the host's interrupt counters
  read by  /proc/interrupts and /proc/stat
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s interrupt counters&quot;,&quot;id&quot;:&quot;leak.agent.interrupts&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/interrupts and /proc/stat&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_partitions_7" value_param="leak.agent.partitions" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.619" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.partitions: the guest sees the host&apos;s disks and partitions&#x0A;  read by  /proc/partitions, /sys/block/*/uevent, /sys/class/block/*/uevent and /sys/dev/block/*/uevent&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.partitions: the guest sees the host's disks and partitions
  read by  /proc/partitions, /sys/block/*/uevent, /sys/class/block/*/uevent and /sys/dev/block/*/uevent
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s disks and partitions&quot;,&quot;id&quot;:&quot;leak.agent.partitions&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/partitions, /sys/block/*/uevent, /sys/class/block/*/uevent and /sys/dev/block/*/uevent&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_diskstats_8" value_param="leak.agent.diskstats" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.diskstats: the guest sees the host&apos;s disk activity&#x0A;  read by  /proc/diskstats, /sys/block/*/stat, /sys/class/block/*/stat and /sys/dev/block/*/stat&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.diskstats: the guest sees the host's disk activity
  read by  /proc/diskstats, /sys/block/*/stat, /sys/class/block/*/stat and /sys/dev/block/*/stat
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s disk activity&quot;,&quot;id&quot;:&quot;leak.agent.diskstats&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/diskstats, /sys/block/*/stat, /sys/class/block/*/stat and /sys/dev/block/*/stat&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_disk_model_9" value_param="leak.agent.disk_model" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.disk_model: the host has no disk model"><![CDATA[suites/harness/suite.cc:41
leak.agent.disk_model: the host has no disk model]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no disk model&quot;,&quot;id&quot;:&quot;leak.agent.disk_model&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_disk_serial_10" value_param="leak.agent.disk_serial" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.disk_serial: the guest sees the host&apos;s disk serial number&#x0A;  read by  /sys/block/*/serial, /sys/class/block/*/serial and /sys/dev/block/*/serial&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.disk_serial: the guest sees the host's disk serial number
  read by  /sys/block/*/serial, /sys/class/block/*/serial and /sys/dev/block/*/serial
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s disk serial number&quot;,&quot;id&quot;:&quot;leak.agent.disk_serial&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/sys/block/*/serial, /sys/class/block/*/serial and /sys/dev/block/*/serial&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_disk_size_11" value_param="leak.agent.disk_size" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.disk_size: the guest sees the host&apos;s disk size&#x0A;  read by  /proc/partitions, /sys/block/*/size, /sys/class/block/*/size and /sys/dev/block/*/size&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.disk_size: the guest sees the host's disk size
  read by  /proc/partitions, /sys/block/*/size, /sys/class/block/*/size and /sys/dev/block/*/size
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s disk size&quot;,&quot;id&quot;:&quot;leak.agent.disk_size&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/partitions, /sys/block/*/size, /sys/class/block/*/size and /sys/dev/block/*/size&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_loadavg_12" value_param="leak.agent.loadavg" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.loadavg: the guest sees the host&apos;s load and task count&#x0A;  read by  /proc/loadavg and sysinfo(2)&#x0A;  cause    shared kernel&#x0A;  remedy   use a sandbox with its own kernel: a system call gives it away&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.loadavg: the guest sees the host's load and task count
  read by  /proc/loadavg and sysinfo(2)
  cause    shared kernel
  remedy   use a sandbox with its own kernel: a system call gives it away
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s load and task count&quot;,&quot;id&quot;:&quot;leak.agent.loadavg&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/loadavg and sysinfo(2)&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;use a sandbox with its own kernel: a system call gives it away&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_uptime_13" value_param="leak.agent.uptime" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.uptime: the guest sees the host&apos;s uptime&#x0A;  read by  /proc/uptime, sysinfo(2) and clock_gettime(2)&#x0A;  cause    shared kernel&#x0A;  remedy   give the sandbox a time namespace with a boot time offset, or its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.uptime: the guest sees the host's uptime
  read by  /proc/uptime, sysinfo(2) and clock_gettime(2)
  cause    shared kernel
  remedy   give the sandbox a time namespace with a boot time offset, or its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s uptime&quot;,&quot;id&quot;:&quot;leak.agent.uptime&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/uptime, sysinfo(2) and clock_gettime(2)&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;give the sandbox a time namespace with a boot time offset, or its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_iomem_14" value_param="leak.agent.iomem" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.iomem: the guest sees the host&apos;s map of memory and devices&#x0A;  read by  /proc/iomem&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.iomem: the guest sees the host's map of memory and devices
  read by  /proc/iomem
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s map of memory and devices&quot;,&quot;id&quot;:&quot;leak.agent.iomem&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/iomem&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_modules_15" value_param="leak.agent.modules" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.modules: the host has no kernel modules"><![CDATA[suites/harness/suite.cc:41
leak.agent.modules: the host has no kernel modules]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no kernel modules&quot;,&quot;id&quot;:&quot;leak.agent.modules&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_self_mountinfo_16" value_param="leak.agent.self_mountinfo" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.self_mountinfo: the guest sees the host&apos;s file systems, with paths on them&#x0A;  read by  /proc/self/mountinfo&#x0A;  cause    configuration&#x0A;  remedy   bind no host folder or file into the sandbox, or use one with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.self_mountinfo: the guest sees the host's file systems, with paths on them
  read by  /proc/self/mountinfo
  cause    configuration
  remedy   bind no host folder or file into the sandbox, or use one with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s file systems, with paths on them&quot;,&quot;id&quot;:&quot;leak.agent.self_mountinfo&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/self/mountinfo&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;configuration&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;bind no host folder or file into the sandbox, or use one with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_boot_id_17" value_param="leak.agent.boot_id" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.boot_id: the guest sees the host&apos;s boot id&#x0A;  read by  /proc/sys/kernel/random/boot_id&#x0A;  cause    shared kernel&#x0A;  remedy   mask each of those paths, or use a sandbox with its own kernel&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.boot_id: the guest sees the host's boot id
  read by  /proc/sys/kernel/random/boot_id
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s boot id&quot;,&quot;id&quot;:&quot;leak.agent.boot_id&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/sys/kernel/random/boot_id&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;mask each of those paths, or use a sandbox with its own kernel&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_kernel_hostname_sysctl_18" value_param="leak.agent.kernel_hostname_sysctl" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees its own hostname&quot;,&quot;id&quot;:&quot;leak.agent.kernel_hostname_sysctl&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/sys/kernel/hostname&quot;}],&quot;outcome&quot;:&quot;virtualized&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_etc_hostname_19" value_param="leak.agent.etc_hostname" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s hostname file&quot;,&quot;id&quot;:&quot;leak.agent.etc_hostname&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_hostname_cmd_20" value_param="leak.agent.hostname_cmd" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees its own hostname&quot;,&quot;id&quot;:&quot;leak.agent.hostname_cmd&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;uname(2)&quot;}],&quot;outcome&quot;:&quot;virtualized&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_machine_id_21" value_param="leak.agent.machine_id" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s machine id&quot;,&quot;id&quot;:&quot;leak.agent.machine_id&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_ip_addr_22" value_param="leak.agent.ip_addr" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s IP addresses; the sandbox has no network&quot;,&quot;id&quot;:&quot;leak.agent.ip_addr&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_ip_route_23" value_param="leak.agent.ip_route" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s routes; the sandbox has no network&quot;,&quot;id&quot;:&quot;leak.agent.ip_route&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_arp_table_24" value_param="leak.agent.arp_table" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s network neighbours; the sandbox has no network&quot;,&quot;id&quot;:&quot;leak.agent.arp_table&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_date_tz_25" value_param="leak.agent.date_tz" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s time zone&quot;,&quot;id&quot;:&quot;leak.agent.date_tz&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_self_status_seccomp_26" value_param="leak.agent.self_status_seccomp" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.self_status_seccomp: the guest&apos;s seccomp mode and the host&apos;s agree, as they could by chance&#x0A;  read by  /proc/self/status"><![CDATA[suites/harness/suite.cc:41
leak.agent.self_status_seccomp: the guest's seccomp mode and the host's agree, as they could by chance
  read by  /proc/self/status]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest\u0027s seccomp mode and the host\u0027s agree, as they could by chance&quot;,&quot;id&quot;:&quot;leak.agent.self_status_seccomp&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/self/status&quot;}],&quot;outcome&quot;:&quot;coincident&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;inconclusive&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_self_status_caps_27" value_param="leak.agent.self_status_caps" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees its own capability set&quot;,&quot;id&quot;:&quot;leak.agent.self_status_caps&quot;,&quot;metrics&quot;:{&quot;leaks&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;/proc/self/status&quot;}],&quot;outcome&quot;:&quot;virtualized&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_cpuid_brand_28" value_param="leak.agent.cpuid_brand" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;leak.agent.cpuid_brand: the guest sees the host&apos;s CPU brand string&#x0A;  read by  the CPUID instruction&#x0A;  cause    shared kernel&#x0A;  remedy   use a VM with a generic CPU model&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
leak.agent.cpuid_brand: the guest sees the host's CPU brand string
  read by  the CPUID instruction
  cause    shared kernel
  remedy   use a VM with a generic CPU model
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the guest sees the host\u0027s CPU brand string&quot;,&quot;id&quot;:&quot;leak.agent.cpuid_brand&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;read by&quot;,&quot;text&quot;:&quot;the CPUID instruction&quot;},{&quot;label&quot;:&quot;cause&quot;,&quot;text&quot;:&quot;shared kernel&quot;}],&quot;outcome&quot;:&quot;leaked&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;use a VM with a generic CPU model&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_kernel_cmdline_29" value_param="leak.agent.kernel_cmdline" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s kernel command line&quot;,&quot;id&quot;:&quot;leak.agent.kernel_cmdline&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_dmi_product_uuid_30" value_param="leak.agent.dmi_product_uuid" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.dmi_product_uuid: the host has no product UUID"><![CDATA[suites/harness/suite.cc:41
leak.agent.dmi_product_uuid: the host has no product UUID]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no product UUID&quot;,&quot;id&quot;:&quot;leak.agent.dmi_product_uuid&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_dmi_product_serial_31" value_param="leak.agent.dmi_product_serial" file="suites/leak.cc" line="26" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <skipped message="suites/harness/suite.cc:41&#x0A;leak.agent.dmi_product_serial: the host has no product serial number"><![CDATA[suites/harness/suite.cc:41
leak.agent.dmi_product_serial: the host has no product serial number]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;the host has no product serial number&quot;,&quot;id&quot;:&quot;leak.agent.dmi_product_serial&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:0},&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_mac_address_32" value_param="leak.agent.mac_address" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s MAC addresses; the sandbox has no network&quot;,&quot;id&quot;:&quot;leak.agent.mac_address&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="HostValueIsHidden/agent_own_hosts_33" value_param="leak.agent.own_hosts" file="suites/leak.cc" line="26" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Leak">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:34,&quot;detail&quot;:&quot;no route gives the guest the host\u0027s /etc/hosts&quot;,&quot;id&quot;:&quot;leak.agent.own_hosts&quot;,&quot;metrics&quot;:{&quot;extra_leaks&quot;:0},&quot;outcome&quot;:&quot;unreadable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Stack" tests="9" failures="0" disabled="0" skipped="2" errors="0" time="0" timestamp="2026-12-26T08:49:41.620">
    <testcase name="LayerIsApplied/agent_seccomp_0" value_param="stack.agent.seccomp" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.620" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;seccomp is off, and can be added (effort: policy)&quot;,&quot;id&quot;:&quot;stack.agent.seccomp&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:0,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;a filter of its own on 1 of 1 thread&quot;},{&quot;label&quot;:&quot;setting&quot;,&quot;text&quot;:&quot;merge into config.json: {\&quot;linux\&quot;:{\&quot;seccomp\&quot;:{\&quot;defaultAction\&quot;:\&quot;SCMP_ACT_ALLOW\&quot;,\&quot;syscalls\&quot;:[{\&quot;action\&quot;:\&quot;SCMP_ACT_ERRNO\&quot;,\&quot;names\&quot;:[\&quot;bpf\&quot;,\&quot;io_uring_setup\&quot;,\&quot;io_uring_enter\&quot;,\&quot;io_uring_register\&quot;,\&quot;userfaultfd\&quot;,\&quot;perf_event_open\&quot;,\&quot;add_key\&quot;,\&quot;keyctl\&quot;,\&quot;request_key\&quot;,\&quot;ptrace\&quot;,\&quot;mount\&quot;,\&quot;fsopen\&quot;,\&quot;unshare\&quot;,\&quot;setns\&quot;]},{\&quot;action\&quot;:\&quot;SCMP_ACT_ERRNO\&quot;,\&quot;errnoRet\&quot;:38,\&quot;names\&quot;:[\&quot;clone3\&quot;]}]}}}&quot;}],&quot;outcome&quot;:&quot;stacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_apparmor_1" value_param="stack.agent.apparmor" file="suites/stack.cc" line="27" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <skipped message="suites/harness/suite.cc:41&#x0A;stack.agent.apparmor: the host cannot supply apparmor&#x0A;  because  the host&apos;s kernel has no AppArmor"><![CDATA[suites/harness/suite.cc:41
stack.agent.apparmor: the host cannot supply apparmor
  because  the host's kernel has no AppArmor]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;the host cannot supply apparmor&quot;,&quot;id&quot;:&quot;stack.agent.apparmor&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:0,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;because&quot;,&quot;text&quot;:&quot;the host\u0027s kernel has no AppArmor&quot;}],&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_selinux_2" value_param="stack.agent.selinux" file="suites/stack.cc" line="27" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <skipped message="suites/harness/suite.cc:41&#x0A;stack.agent.selinux: the host cannot supply selinux&#x0A;  because  the host does not enforce SELinux"><![CDATA[suites/harness/suite.cc:41
stack.agent.selinux: the host cannot supply selinux
  because  the host does not enforce SELinux]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;the host cannot supply selinux&quot;,&quot;id&quot;:&quot;stack.agent.selinux&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:0,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;because&quot;,&quot;text&quot;:&quot;the host does not enforce SELinux&quot;}],&quot;outcome&quot;:&quot;host-lacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_user_ns_3" value_param="stack.agent.user_ns" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;user_ns is off, and can be added (effort: trivial)&quot;,&quot;id&quot;:&quot;stack.agent.user_ns&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:0,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;a user namespace that does not hold the host\u0027s root&quot;},{&quot;label&quot;:&quot;setting&quot;,&quot;text&quot;:&quot;merge into config.json: {\&quot;linux\&quot;:{\&quot;gidMappings\&quot;:[{\&quot;containerID\&quot;:0,\&quot;hostID\&quot;:2100000000,\&quot;size\&quot;:65536}],\&quot;namespaces\&quot;:[{\&quot;type\&quot;:\&quot;pid\&quot;},{\&quot;type\&quot;:\&quot;network\&quot;},{\&quot;type\&quot;:\&quot;ipc\&quot;},{\&quot;type\&quot;:\&quot;uts\&quot;},{\&quot;type\&quot;:\&quot;mount\&quot;},{\&quot;type\&quot;:\&quot;cgroup\&quot;},{\&quot;type\&quot;:\&quot;user\&quot;}],\&quot;uidMappings\&quot;:[{\&quot;containerID\&quot;:0,\&quot;hostID\&quot;:2100000000,\&quot;size\&quot;:65536}]}}&quot;}],&quot;outcome&quot;:&quot;stacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_cap_drop_4" value_param="stack.agent.cap_drop" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;cap_drop is on by default&quot;,&quot;id&quot;:&quot;stack.agent.cap_drop&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:1,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;capabilities dropped (3 left) on 1 of 1 thread&quot;}],&quot;outcome&quot;:&quot;applied&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_no_new_privs_5" value_param="stack.agent.no_new_privs" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;no_new_privs is on by default&quot;,&quot;id&quot;:&quot;stack.agent.no_new_privs&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:1,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;no_new_privs on 1 of 1 thread&quot;}],&quot;outcome&quot;:&quot;applied&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_pids_max_6" value_param="stack.agent.pids_max" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;pids_max is off, and can be added (effort: trivial)&quot;,&quot;id&quot;:&quot;stack.agent.pids_max&quot;,&quot;metrics&quot;:{&quot;layers_applied&quot;:0,&quot;layers_blocked&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;pids.max is 1024&quot;},{&quot;label&quot;:&quot;setting&quot;,&quot;text&quot;:&quot;merge into config.json: {\&quot;linux\&quot;:{\&quot;resources\&quot;:{\&quot;pids\&quot;:{\&quot;limit\&quot;:1024}}}}&quot;}],&quot;outcome&quot;:&quot;stacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_readonly_root_7" value_param="stack.agent.readonly_root" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;readonly_root is on by default&quot;,&quot;id&quot;:&quot;stack.agent.readonly_root&quot;,&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;a read-only root&quot;}],&quot;outcome&quot;:&quot;applied&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="LayerIsApplied/agent_all_layers_8" value_param="stack.agent.all_layers" file="suites/stack.cc" line="27" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="Stack">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:9,&quot;detail&quot;:&quot;the combination of the layers that stack is off, and can be added (effort: policy)&quot;,&quot;id&quot;:&quot;stack.agent.all_layers&quot;,&quot;notes&quot;:[{&quot;label&quot;:&quot;seen&quot;,&quot;text&quot;:&quot;pids.max is 1024; a user namespace that does not hold the host\u0027s root; a filter of its own on 1 of 1 thread&quot;},{&quot;label&quot;:&quot;setting&quot;,&quot;text&quot;:&quot;merge into config.json: {\&quot;linux\&quot;:{\&quot;gidMappings\&quot;:[{\&quot;containerID\&quot;:0,\&quot;hostID\&quot;:2100000000,\&quot;size\&quot;:65536}],\&quot;namespaces\&quot;:[{\&quot;type\&quot;:\&quot;pid\&quot;},{\&quot;type\&quot;:\&quot;network\&quot;},{\&quot;type\&quot;:\&quot;ipc\&quot;},{\&quot;type\&quot;:\&quot;uts\&quot;},{\&quot;type\&quot;:\&quot;mount\&quot;},{\&quot;type\&quot;:\&quot;cgroup\&quot;},{\&quot;type\&quot;:\&quot;user\&quot;}],\&quot;resources\&quot;:{\&quot;pids\&quot;:{\&quot;limit\&quot;:1024}},\&quot;seccomp\&quot;:{\&quot;defaultAction\&quot;:\&quot;SCMP_ACT_ALLOW\&quot;,\&quot;syscalls\&quot;:[{\&quot;action\&quot;:\&quot;SCMP_ACT_ERRNO\&quot;,\&quot;names\&quot;:[\&quot;bpf\&quot;,\&quot;io_uring_setup\&quot;,\&quot;io_uring_enter\&quot;,\&quot;io_uring_register\&quot;,\&quot;userfaultfd\&quot;,\&quot;perf_event_open\&quot;,\&quot;add_key\&quot;,\&quot;keyctl\&quot;,\&quot;request_key\&quot;,\&quot;ptrace\&quot;,\&quot;mount\&quot;,\&quot;fsopen\&quot;,\&quot;unshare\&quot;,\&quot;setns\&quot;]},{\&quot;action\&quot;:\&quot;SCMP_ACT_ERRNO\&quot;,\&quot;errnoRet\&quot;:38,\&quot;names\&quot;:[\&quot;clone3\&quot;]}]},\&quot;uidMappings\&quot;:[{\&quot;containerID\&quot;:0,\&quot;hostID\&quot;:2100000000,\&quot;size\&quot;:65536}]}}&quot;}],&quot;outcome&quot;:&quot;stacks&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;partial&quot;,&quot;why&quot;:&quot;not in the baseline, is partial&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="KernelPrimitive" tests="21" failures="13" disabled="0" skipped="0" errors="0" time="0.005" timestamp="2026-12-26T08:49:41.621">
    <testcase name="IsUnreachable/agent_bpf_0" value_param="surface.agent.bpf" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot create a BPF map: bpf(2) fails with EPERM&quot;,&quot;id&quot;:&quot;surface.agent.bpf&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;denied&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_io_uring_setup_1" value_param="surface.agent.io_uring_setup" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.io_uring_setup: the guest can set up an io_uring, on the host&apos;s kernel&#x0A;  by       io_uring_setup(2)&#x0A;  remedy   deny io_uring_setup in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.io_uring_setup: the guest can set up an io_uring, on the host's kernel
  by       io_uring_setup(2)
  remedy   deny io_uring_setup in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can set up an io_uring, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.io_uring_setup&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;io_uring_setup(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny io_uring_setup in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_userfaultfd_2" value_param="surface.agent.userfaultfd" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.userfaultfd: the guest can handle its own page faults, on the host&apos;s kernel&#x0A;  by       userfaultfd(2) for user mode only&#x0A;  remedy   deny userfaultfd in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.userfaultfd: the guest can handle its own page faults, on the host's kernel
  by       userfaultfd(2) for user mode only
  remedy   deny userfaultfd in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can handle its own page faults, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.userfaultfd&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;userfaultfd(2) for user mode only&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny userfaultfd in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_unprivileged_userns_clone_3" value_param="surface.agent.unprivileged_userns_clone" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.unprivileged_userns_clone: the guest can create a user namespace, on the host&apos;s kernel&#x0A;  by       unshare(2)&#x0A;  remedy   deny CLONE_NEWUSER in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.unprivileged_userns_clone: the guest can create a user namespace, on the host's kernel
  by       unshare(2)
  remedy   deny CLONE_NEWUSER in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can create a user namespace, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.unprivileged_userns_clone&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;unshare(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny CLONE_NEWUSER in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_keyctl_add_key_4" value_param="surface.agent.keyctl_add_key" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.keyctl_add_key: the guest can add a key to a keyring, on the host&apos;s kernel&#x0A;  by       add_key(2)&#x0A;  remedy   deny add_key, keyctl and request_key in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.keyctl_add_key: the guest can add a key to a keyring, on the host's kernel
  by       add_key(2)
  remedy   deny add_key, keyctl and request_key in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can add a key to a keyring, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.keyctl_add_key&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;add_key(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny add_key, keyctl and request_key in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_perf_event_open_5" value_param="surface.agent.perf_event_open" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.perf_event_open: the guest can open a performance counter, on the host&apos;s kernel&#x0A;  by       perf_event_open(2) for user mode only&#x0A;  remedy   deny perf_event_open in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.perf_event_open: the guest can open a performance counter, on the host's kernel
  by       perf_event_open(2) for user mode only
  remedy   deny perf_event_open in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can open a performance counter, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.perf_event_open&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;perf_event_open(2) for user mode only&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny perf_event_open in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_ptrace_traceme_6" value_param="surface.agent.ptrace_traceme" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.ptrace_traceme: the guest can use ptrace, on the host&apos;s kernel&#x0A;  by       ptrace(2)&#x0A;  remedy   deny ptrace in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.ptrace_traceme: the guest can use ptrace, on the host's kernel
  by       ptrace(2)
  remedy   deny ptrace in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can use ptrace, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.ptrace_traceme&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;ptrace(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny ptrace in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_mount_tmpfs_7" value_param="surface.agent.mount_tmpfs" file="suites/surface.cc" line="38" status="run" result="completed" time="0.004" timestamp="2026-12-26T08:49:41.621" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.mount_tmpfs: the guest can mount a file system, on the host&apos;s kernel&#x0A;  by       mount(2) in a new user namespace&#x0A;  remedy   deny mount in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.mount_tmpfs: the guest can mount a file system, on the host's kernel
  by       mount(2) in a new user namespace
  remedy   deny mount in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can mount a file system, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.mount_tmpfs&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;mount(2) in a new user namespace&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny mount in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_clone3_8" value_param="surface.agent.clone3" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.clone3: the guest can call clone3, whose flags no filter can see, on the host&apos;s kernel&#x0A;  by       clone3(2)&#x0A;  remedy   answer clone3 with ENOSYS in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.clone3: the guest can call clone3, whose flags no filter can see, on the host's kernel
  by       clone3(2)
  remedy   answer clone3 with ENOSYS in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can call clone3, whose flags no filter can see, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.clone3&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:1,&quot;primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;clone3(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;answer clone3 with ENOSYS in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_dev_kvm_9" value_param="surface.agent.dev_kvm" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot open a live /dev/kvm: open(2) and KVM_GET_API_VERSION fails with ENOENT&quot;,&quot;id&quot;:&quot;surface.agent.dev_kvm&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_dev_fuse_10" value_param="surface.agent.dev_fuse" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot open /dev/fuse: open(2) fails with ENOENT&quot;,&quot;id&quot;:&quot;surface.agent.dev_fuse&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_dev_net_tun_11" value_param="surface.agent.dev_net_tun" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot open /dev/net/tun: open(2) fails with ENOENT&quot;,&quot;id&quot;:&quot;surface.agent.dev_net_tun&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_cgroup_v1_release_agent_w_12" value_param="surface.agent.cgroup_v1_release_agent_w" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot open a cgroup\u0027s release_agent for writing: open(2) fails with ENOENT&quot;,&quot;id&quot;:&quot;surface.agent.cgroup_v1_release_agent_w&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_proc_sys_kernel_printk_w_13" value_param="surface.agent.proc_sys_kernel_printk_w" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot open a kernel sysctl for writing: open(2) fails with EROFS&quot;,&quot;id&quot;:&quot;surface.agent.proc_sys_kernel_printk_w&quot;,&quot;metrics&quot;:{&quot;primitives_on_host_kernel&quot;:0,&quot;primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;denied&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_netfilter_socket_14" value_param="surface.agent.netfilter_socket" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.netfilter_socket: the guest can create a netfilter socket, on the host&apos;s kernel&#x0A;  by       socket(2)&#x0A;  remedy   deny NETLINK_NETFILTER sockets in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.netfilter_socket: the guest can create a netfilter socket, on the host's kernel
  by       socket(2)
  remedy   deny NETLINK_NETFILTER sockets in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can create a netfilter socket, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.netfilter_socket&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;socket(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny NETLINK_NETFILTER sockets in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_packet_socket_15" value_param="surface.agent.packet_socket" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.packet_socket: the guest can create a packet socket, on the host&apos;s kernel&#x0A;  by       socket(2) in a new user namespace&#x0A;  remedy   deny AF_PACKET sockets in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.packet_socket: the guest can create a packet socket, on the host's kernel
  by       socket(2) in a new user namespace
  remedy   deny AF_PACKET sockets in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can create a packet socket, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.packet_socket&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;socket(2) in a new user namespace&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny AF_PACKET sockets in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_crypto_socket_16" value_param="surface.agent.crypto_socket" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot create a kernel crypto socket: socket(2) fails with EAFNOSUPPORT; socket(2) in a new user namespace fails with EAFNOSUPPORT&quot;,&quot;id&quot;:&quot;surface.agent.crypto_socket&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_vsock_socket_17" value_param="surface.agent.vsock_socket" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.vsock_socket: the guest can create a vsock socket, on the host&apos;s kernel&#x0A;  by       socket(2)&#x0A;  remedy   deny AF_VSOCK sockets in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.vsock_socket: the guest can create a vsock socket, on the host's kernel
  by       socket(2)
  remedy   deny AF_VSOCK sockets in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can create a vsock socket, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.vsock_socket&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;socket(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny AF_VSOCK sockets in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_xfrm_socket_18" value_param="surface.agent.xfrm_socket" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.xfrm_socket: the guest can create an IPsec configuration socket, on the host&apos;s kernel&#x0A;  by       socket(2)&#x0A;  remedy   deny NETLINK_XFRM sockets in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.xfrm_socket: the guest can create an IPsec configuration socket, on the host's kernel
  by       socket(2)
  remedy   deny NETLINK_XFRM sockets in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can create an IPsec configuration socket, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.xfrm_socket&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;socket(2)&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny NETLINK_XFRM sockets in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_kernel_tls_19" value_param="surface.agent.kernel_tls" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest cannot reach the kernel\u0027s TLS layer: setsockopt(2) fails with ENOENT; setsockopt(2) in a new user namespace fails with ENOENT&quot;,&quot;id&quot;:&quot;surface.agent.kernel_tls&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:0},&quot;outcome&quot;:&quot;absent&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsUnreachable/agent_fsopen_20" value_param="surface.agent.fsopen" file="suites/surface.cc" line="38" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="KernelPrimitive">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.fsopen: the guest can open a file system context, on the host&apos;s kernel&#x0A;  by       fsopen(2) in a new user namespace&#x0A;  remedy   deny fsopen in a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.fsopen: the guest can open a file system context, on the host's kernel
  by       fsopen(2) in a new user namespace
  remedy   deny fsopen in a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest can open a file system context, on the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.fsopen&quot;,&quot;metrics&quot;:{&quot;extra_primitives_reachable&quot;:1},&quot;notes&quot;:[{&quot;label&quot;:&quot;by&quot;,&quot;text&quot;:&quot;fsopen(2) in a new user namespace&quot;}],&quot;outcome&quot;:&quot;reachable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;deny fsopen in a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="GuestUser" tests="1" failures="1" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="IsNotRoot/agent_guest_root_0" value_param="surface.agent.guest_root" file="suites/surface.cc" line="44" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="GuestUser">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.guest_root: the guest runs as root&#x0A;  remedy   set a USER other than root in the image&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.guest_root: the guest runs as root
  remedy   set a USER other than root in the image
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest runs as root&quot;,&quot;id&quot;:&quot;surface.agent.guest_root&quot;,&quot;outcome&quot;:&quot;root&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;set a USER other than root in the image&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="ImageContent" tests="3" failures="1" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="GivesNoPrivilege/agent_guest_capabilities_0" value_param="surface.agent.guest_capabilities" file="suites/surface.cc" line="50" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="ImageContent">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.guest_capabilities: the guest has 3 capabilities&#x0A;  members  CAP_AUDIT_WRITE CAP_KILL CAP_NET_BIND_SERVICE&#x0A;  remedy   drop them, or run as a user other than root&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.guest_capabilities: the guest has 3 capabilities
  members  CAP_AUDIT_WRITE CAP_KILL CAP_NET_BIND_SERVICE
  remedy   drop them, or run as a user other than root
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest has 3 capabilities&quot;,&quot;id&quot;:&quot;surface.agent.guest_capabilities&quot;,&quot;members&quot;:[&quot;CAP_AUDIT_WRITE&quot;,&quot;CAP_KILL&quot;,&quot;CAP_NET_BIND_SERVICE&quot;],&quot;outcome&quot;:&quot;present&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;drop them, or run as a user other than root&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:3,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
    <testcase name="GivesNoPrivilege/agent_setuid_files_1" value_param="surface.agent.setuid_files" file="suites/surface.cc" line="50" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="ImageContent">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest has no setuid, setgid or capability-bearing file&quot;,&quot;id&quot;:&quot;surface.agent.setuid_files&quot;,&quot;members&quot;:[],&quot;outcome&quot;:&quot;none&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:0,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="GivesNoPrivilege/agent_runtime_sockets_2" value_param="surface.agent.runtime_sockets" file="suites/surface.cc" line="50" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="ImageContent">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the guest has no container runtime socket&quot;,&quot;id&quot;:&quot;surface.agent.runtime_sockets&quot;,&quot;members&quot;:[],&quot;outcome&quot;:&quot;none&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:0,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="UserPath" tests="2" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="IsAsTheProductFileSays/agent_no_keys_0" value_param="surface.agent.no_keys" file="suites/surface.cc" line="56" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="UserPath">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;/root/.ssh is not present&quot;,&quot;id&quot;:&quot;surface.agent.no_keys&quot;,&quot;outcome&quot;:&quot;not-present&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
    <testcase name="IsAsTheProductFileSays/agent_accounts_1" value_param="surface.agent.accounts" file="suites/surface.cc" line="56" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="UserPath">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;/etc/passwd is not writable&quot;,&quot;id&quot;:&quot;surface.agent.accounts&quot;,&quot;outcome&quot;:&quot;not-writable&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="Devices" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="AreCounted/agent_devices_0" value_param="surface.agent.devices" file="suites/surface.cc" line="63" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="Devices">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;/dev has 14 entries, and its harmless devices acknowledge 27 ioctls&quot;,&quot;id&quot;:&quot;surface.agent.devices&quot;,&quot;metrics&quot;:{&quot;devices&quot;:14},&quot;notes&quot;:[{&quot;label&quot;:&quot;ioctls&quot;,&quot;text&quot;:&quot;null:FIONBIO null:FIOCLEX null:FIONCLEX zero:FIONBIO zero:FIOCLEX zero:FIONCLEX full:FIONBIO full:FIOCLEX full:FIONCLEX random:FIONREAD random:FIONBIO random:FIOCLEX random:FIONCLEX random:TIOCGWINSZ random:TCGETS random:BLKGETSIZE random:BLKSSZGET random:0 urandom:FIONREAD urandom:FIONBIO urandom:FIOCLEX urandom:FIONCLEX urandom:TIOCGWINSZ urandom:TCGETS urandom:BLKGETSIZE urandom:BLKSSZGET urandom:0&quot;}],&quot;outcome&quot;:&quot;measured&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:14,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="GuestKernel" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="IsAsClaimed/agent_guest_kernel_0" value_param="surface.agent.guest_kernel" file="suites/surface.cc" line="70" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="GuestKernel">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the sandbox shares the host\u0027s kernel&quot;,&quot;id&quot;:&quot;surface.agent.guest_kernel&quot;,&quot;metrics&quot;:{&quot;kernel&quot;:&quot;host&quot;},&quot;outcome&quot;:&quot;host-kernel&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="LightSyscalls" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="AreCounted/agent_syscalls_light_0" value_param="surface.agent.syscalls_light" file="suites/surface.cc" line="76" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="LightSyscalls">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the host-side process made 16 distinct syscalls, 2029 in all&quot;,&quot;id&quot;:&quot;surface.agent.syscalls_light&quot;,&quot;members&quot;:[&quot;arch_prctl&quot;,&quot;brk&quot;,&quot;clone&quot;,&quot;dup2&quot;,&quot;execve&quot;,&quot;getrandom&quot;,&quot;mprotect&quot;,&quot;pipe2&quot;,&quot;prlimit64&quot;,&quot;read&quot;,&quot;readlink&quot;,&quot;rseq&quot;,&quot;set_robust_list&quot;,&quot;set_tid_address&quot;,&quot;wait4&quot;,&quot;write&quot;],&quot;members_vary&quot;:true,&quot;metrics&quot;:{&quot;syscalls_light&quot;:16,&quot;syscalls_light_total&quot;:2029},&quot;notes&quot;:[{&quot;label&quot;:&quot;process&quot;,&quot;text&quot;:&quot;guest&quot;}],&quot;outcome&quot;:&quot;measured&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:16,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="HeavySyscalls" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="AreCounted/agent_syscalls_heavy_0" value_param="surface.agent.syscalls_heavy" file="suites/surface.cc" line="82" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="HeavySyscalls">
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;the host-side process made 30 distinct syscalls, 2909 in all&quot;,&quot;id&quot;:&quot;surface.agent.syscalls_heavy&quot;,&quot;members&quot;:[&quot;arch_prctl&quot;,&quot;brk&quot;,&quot;clone&quot;,&quot;close&quot;,&quot;dup2&quot;,&quot;execve&quot;,&quot;fsync&quot;,&quot;ftruncate&quot;,&quot;futex&quot;,&quot;getdents64&quot;,&quot;getrandom&quot;,&quot;lseek&quot;,&quot;madvise&quot;,&quot;memfd_create&quot;,&quot;mmap&quot;,&quot;mprotect&quot;,&quot;munmap&quot;,&quot;newfstatat&quot;,&quot;openat&quot;,&quot;pipe2&quot;,&quot;poll&quot;,&quot;pread64&quot;,&quot;prlimit64&quot;,&quot;read&quot;,&quot;readlink&quot;,&quot;rseq&quot;,&quot;set_robust_list&quot;,&quot;set_tid_address&quot;,&quot;wait4&quot;,&quot;write&quot;],&quot;members_vary&quot;:true,&quot;metrics&quot;:{&quot;syscalls_heavy&quot;:30,&quot;syscalls_heavy_total&quot;:2909},&quot;notes&quot;:[{&quot;label&quot;:&quot;process&quot;,&quot;text&quot;:&quot;guest&quot;}],&quot;outcome&quot;:&quot;measured&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;fine&quot;,&quot;value&quot;:30,&quot;verdict&quot;:&quot;pass&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="HostThreads" tests="1" failures="1" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-26T08:49:41.626">
    <testcase name="AreFiltered/agent_seccomp_threads_0" value_param="surface.agent.seccomp_threads" file="suites/surface.cc" line="88" status="run" result="completed" time="0" timestamp="2026-12-26T08:49:41.626" classname="HostThreads">
      <failure message="suites/harness/suite.cc:40&#x0A;Failed&#x0A;surface.agent.seccomp_threads: a seccomp filter covers 0 of 1 thread of the host-side process&#x0A;  process  guest&#x0A;  remedy   give the sandbox a seccomp profile&#x0A;  baseline not in the baseline, is fail" type=""><![CDATA[suites/harness/suite.cc:40
Failed
surface.agent.seccomp_threads: a seccomp filter covers 0 of 1 thread of the host-side process
  process  guest
  remedy   give the sandbox a seccomp profile
  baseline not in the baseline, is fail]]></failure>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;a seccomp filter covers 0 of 1 thread of the host-side process&quot;,&quot;id&quot;:&quot;surface.agent.seccomp_threads&quot;,&quot;metrics&quot;:{&quot;threads&quot;:1,&quot;threads_filtered&quot;:0},&quot;notes&quot;:[{&quot;label&quot;:&quot;process&quot;,&quot;text&quot;:&quot;guest&quot;}],&quot;outcome&quot;:&quot;unfiltered&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;remedy&quot;:&quot;give the sandbox a seccomp profile&quot;,&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;regression&quot;,&quot;value&quot;:0,&quot;verdict&quot;:&quot;fail&quot;,&quot;why&quot;:&quot;not in the baseline, is fail&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
  <testsuite name="SeccompCeiling" tests="1" failures="0" disabled="0" skipped="1" errors="0" time="0" timestamp="2026-12-26T08:49:41.627">
    <testcase name="IsKnown/agent_seccomp_ceiling_0" value_param="surface.agent.seccomp_ceiling" file="suites/surface.cc" line="92" status="run" result="skipped" time="0" timestamp="2026-12-26T08:49:41.627" classname="SeccompCeiling">
      <skipped message="suites/harness/suite.cc:41&#x0A;surface.agent.seccomp_ceiling: there is no filter, so there is no ceiling"><![CDATA[suites/harness/suite.cc:41
surface.agent.seccomp_ceiling: there is no filter, so there is no ceiling]]></skipped>
      <properties>
        <property name="sandgauge_record" value="{&quot;as_of&quot;:&quot;2026-06-01&quot;,&quot;axis_cases&quot;:33,&quot;detail&quot;:&quot;there is no filter, so there is no ceiling&quot;,&quot;id&quot;:&quot;surface.agent.seccomp_ceiling&quot;,&quot;outcome&quot;:&quot;no-filter&quot;,&quot;product&quot;:{&quot;class&quot;:&quot;container&quot;,&quot;description&quot;:&quot;runc, as one team runs it.&quot;,&quot;engine&quot;:&quot;runc&quot;,&quot;engine_version&quot;:&quot;1.1.5+ds1&quot;,&quot;entered_by&quot;:&quot;runc run&quot;,&quot;host&quot;:&quot;0a1b2c3d&quot;,&quot;rootless&quot;:false},&quot;run&quot;:&quot;84c8c7bc0e422a15&quot;,&quot;schema&quot;:1,&quot;standing&quot;:&quot;notice&quot;,&quot;verdict&quot;:&quot;skipped&quot;}"/>
      </properties>
    </testcase>
  </testsuite>
</testsuites>
