// Just enough JSON for an adapter, so that building one needs no library but the consumer's own.
// It reads only what the runner wrote.
#pragma once

#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

namespace probe {

class Json {
  public:
    Json() = default;
    Json(bool value) : kind(Kind::Word), text(value ? "true" : "false") {
    }
    Json(const char *value) : kind(Kind::String), text(value) {
    }
    Json(const std::string &value) : kind(Kind::String), text(value) {
    }
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Json(Number value) {
        if (std::isfinite(static_cast<double>(value))) {
            std::ostringstream out;
            out << std::setprecision(9) << std::round(static_cast<double>(value) * 1e4) / 1e4 + 0.0;
            kind = Kind::Word;
            text = out.str();
        }
    }
    static Json array(std::vector<Json> items = {}) {
        Json json;
        json.kind = Kind::Array;
        json.elements = std::move(items);
        return json;
    }

    // A member that is not there reads as null.
    const Json &at(const std::string &key) const {
        static const Json null;
        auto found = members.find(key);
        return found == members.end() ? null : found->second;
    }
    bool has(const std::string &key) const {
        return at(key).kind != Kind::Null;
    }
    const std::vector<Json> &items() const {
        return elements;
    }
    const std::string &string() const {
        return text;
    }
    double number() const {
        return kind == Kind::Word ? std::stod(text) : 0;
    }
    double number(size_t index) const {
        return elements.at(index).number();
    }
    bool is_true() const {
        return kind == Kind::Word && text == "true";
    }

    Json &operator[](const std::string &key) {
        kind = Kind::Object;
        return members[key];
    }
    void push(const Json &item) {
        kind = Kind::Array;
        elements.push_back(item);
    }

    static Json read(std::istream &in) {
        Json json;
        in >> std::ws;
        if (in.peek() == '"') {
            return read_string(in);
        }
        if (in.peek() == '[' || in.peek() == '{') {
            json.read_children(in);
            return json;
        }
        while (in && (std::isalnum(in.peek()) || in.peek() == '-' || in.peek() == '+' ||
                      in.peek() == '.')) {
            json.text += static_cast<char>(in.get());
        }
        json.kind = json.text == "null" ? Kind::Null : Kind::Word;
        return json;
    }

    void write(std::ostream &out) const {
        const char *separator = "";
        switch (kind) {
        case Kind::Null:
            out << "null";
            break;
        case Kind::Word:
            out << text;
            break;
        case Kind::String:
            write_string(out, text);
            break;
        case Kind::Array:
            out << '[';
            for (const Json &item : elements) {
                item.write(out << separator);
                separator = ",";
            }
            out << ']';
            break;
        case Kind::Object:
            out << '{';
            for (const auto &[key, value] : members) {
                write_string(out << separator, key);
                value.write(out << ':');
                separator = ",";
            }
            out << '}';
            break;
        }
    }

  private:
    enum class Kind { Null, Word, String, Array, Object };
    Kind kind = Kind::Null;
    std::string text;
    std::vector<Json> elements;
    std::map<std::string, Json> members;

    // The runner escapes only quotes, backslashes and control characters.
    static std::string read_string(std::istream &in) {
        static const std::map<char, char> escapes = {
            {'b', '\b'}, {'f', '\f'}, {'n', '\n'}, {'r', '\r'}, {'t', '\t'}};
        std::string value;
        in.get();
        for (char byte = 0; in.get(byte) && byte != '"'; value += byte) {
            if (byte != '\\' || !in.get(byte)) {
                continue;
            }
            if (byte == 'u') {
                char digits[5] = {};
                in.read(digits, 4);
                byte = static_cast<char>(std::stoi(digits, nullptr, 16));
            } else if (escapes.count(byte)) {
                byte = escapes.at(byte);
            }
        }
        return value;
    }

    void read_children(std::istream &in) {
        kind = in.get() == '[' ? Kind::Array : Kind::Object;
        in >> std::ws;
        if (in.peek() == ']' || in.peek() == '}') {
            in.get();
            return;
        }
        char mark = ',';
        while (in && mark == ',') {
            if (kind == Kind::Array) {
                elements.push_back(read(in));
            } else {
                std::string key = read(in).text;
                in >> mark;
                members[key] = read(in);
            }
            in >> mark;
        }
    }

    static void write_string(std::ostream &out, const std::string &value) {
        out << '"';
        for (char byte : value) {
            if (byte == '"' || byte == '\\') {
                out << '\\';
            }
            out << (static_cast<unsigned char>(byte) < ' ' ? ' ' : byte);
        }
        out << '"';
    }
};

} // namespace probe
