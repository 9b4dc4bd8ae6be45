// The adapter's side of the protocol in docs/contributing/lab.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>

#include "json.hh"

namespace probe {

// The box around some points. It is null until it has one, and where one is not finite.
class Bounds {
  public:
    void add(double x, double y, double z) {
        const std::array<double, 3> point = {x, y, z};
        for (size_t axis = 0; axis < 3; axis++) {
            finite = finite && std::isfinite(point[axis]);
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    Json json() const {
        if (!finite || low[0] > high[0]) {
            return {};
        }
        return Json::array({low[0], low[1], low[2], high[0], high[1], high[2]});
    }

  private:
    std::array<double, 3> low = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::array<double, 3> high = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    bool finite = true;
};

// Of a model or a view, as x, y, z and w.
inline std::array<double, 4> rotation_of(const Json &owner) {
    const Json &json = owner.at("rotation");
    if (!owner.has("rotation")) {
        return {0, 0, 0, 1};
    }
    return {json.number(0), json.number(1), json.number(2), json.number(3)};
}

// One request and its result.
class Exchange {
  public:
    Json request;
    Json result;

    Exchange(int argc, char **argv) {
        const std::string path = argc == 2 ? argv[1] : "";
        std::ifstream in(path);
        if (!in) {
            give_up("the one argument must be the path of a request");
        }
        request = Json::read(in);
        directory = path.substr(0, path.rfind('/') + 1);
    }

    // Writes the result so far, which then survives a crash.
    void save() {
        result["libraries"] = loaded_libraries();
        std::ofstream out(directory + "result.json");
        result.write(out);
        if (!out.flush()) {
            give_up("cannot write the result");
        }
    }

    // Each has the camera's position and rotation.
    std::vector<Json> views() const {
        return request.has("views") ? request.at("views").items()
                                    : std::vector<Json>{request.at("camera")};
    }

    // A request for a whole robot goes on without what cannot be loaded or staged.
    void skip(const std::string &key, const std::string &why, const Json &model) {
        if (!request.at("whole").is_true()) {
            finish(key, why);
        }
        result["skipped"][key].push(model.at("name"));
    }

    // Adds the next view's frame: RGB, top row first.
    void save_frame(const unsigned char *pixels) const {
        const auto size = static_cast<std::streamsize>(request.at("size").number());
        std::ofstream out(directory + "frame.rgb", std::ios::binary | std::ios::app);
        if (!out.write(reinterpret_cast<const char *>(pixels), size * size * 3).flush()) {
            give_up("cannot write the frame");
        }
    }

    // No destructor runs: a crash in the consumer's shutdown is not the model's doing.
    [[noreturn]] void finish() {
        save();
        std::cout.flush();
        std::fflush(nullptr);
        std::_Exit(0);
    }

    // Ends with "error" or "unsupported".
    [[noreturn]] void finish(const std::string &key, const std::string &why) {
        result[key] = why;
        finish();
    }

    // For a fault of the adapter or the machine, which says nothing about the model.
    [[noreturn]] static void give_up(const std::string &why) {
        std::cerr << why << std::endl;
        std::_Exit(1);
    }

  private:
    std::string directory;

    static Json loaded_libraries() {
        std::set<std::string> paths;
        std::ifstream maps("/proc/self/maps");
        for (std::string line; std::getline(maps, line);) {
            if (line.find('/') != std::string::npos && line.find(".so") != std::string::npos) {
                paths.insert(line.substr(line.find('/')));
            }
        }
        return Json::array({paths.begin(), paths.end()});
    }
};

} // namespace probe
