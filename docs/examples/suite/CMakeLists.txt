cmake_minimum_required(VERSION 3.22)
project(agent_sandbox LANGUAGES CXX)
enable_testing()

find_package(sandgauge REQUIRED)
sandgauge_add_suite(team SOURCES agent.cc PRODUCTS runc POLICY policy.json BASELINE baseline.json)
