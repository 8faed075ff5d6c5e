// cpp-httplib reads and writes the messages, but the connections are ours. Its own would let a few
// idle ones hold every thread, and would read a header of any length for any time.
#include "web/http.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <list>
#include <mutex>
#include <thread>

#include <httplib.h>

#include "session/answer.h"

namespace adjutant::web {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_connections = 256;
constexpr std::size_t longest_path = 200;
constexpr std::size_t longest_message = 2 * longest_body;
constexpr std::chrono::seconds patience{5};

// Winsock has other names for these, and the same numbers.
constexpr int stop_reading = 0;
constexpr int stop_writing = 1;
constexpr int stop_both = 2;

// A socket that gives out after so many bytes, or so much time.
class Rationed : public httplib::Stream {
 public:
  explicit Rationed(socket_t socket) : socket_(socket) {}

  [[nodiscard]] bool is_readable() const override { return true; }
  [[nodiscard]] bool is_writable() const override { return true; }
  [[nodiscard]] socket_t socket() const override { return socket_; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}

  ssize_t read(char* into, std::size_t size) override {
    if (unread_.empty() && (received_ >= longest_message || !receive())) return -1;
    const std::size_t count = unread_.copy(into, size);
    unread_.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }
  ssize_t write(const char* from, std::size_t size) override {
    return send(socket_, from, size, 0);
  }

  // To close on unread bytes would reset the connection, and the refusal of them would be lost.
  void finish() {
    shutdown(socket_, stop_writing);
    while (receive()) {
    }
  }

 private:
  bool receive() {
    if (Clock::now() > deadline_) return false;
    const ssize_t count = recv(socket_, buffer_.data(), buffer_.size(), 0);
    if (count <= 0) return false;
    unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    received_ += unread_.size();
    return true;
  }

  socket_t socket_;
  Clock::time_point deadline_ = Clock::now() + patience;
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
  std::size_t received_ = 0;
};

struct AtOnce : httplib::TaskQueue {
  void enqueue(std::function<void()> task) override { task(); }
  void shutdown() override {}
};

// The library's own options would let a second server share the port.
void keep_port_to_ourselves(socket_t socket) {
#ifdef _WIN32
  constexpr int option = SO_EXCLUSIVEADDRUSE;
#else
  constexpr int option = SO_REUSEADDR;  // so that a restart need not wait for old connections
#endif
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, option, reinterpret_cast<const char*>(&yes), sizeof yes);
}

// A body is a command whatever it is labelled, and an answer is whole. Brotli, as the library sets
// it, would take longer than all the rest.
void simplify(httplib::Request& request) {
  const bool takes_gzip =
      request.get_header_value("Accept-Encoding").find("gzip") != std::string::npos;
  request.headers.erase("Accept-Encoding");
  if (takes_gzip) request.set_header("Accept-Encoding", "gzip");
  request.headers.erase("Content-Type");
  request.ranges.clear();
}

// Counted as it arrives, since the library's limit misses chunked and compressed bodies.
std::string body_of(const httplib::Request& request, const httplib::ContentReader& reader) {
  if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) return "";
  std::string body;
  bool fits = request.get_header_value<std::uint64_t>("Content-Length") <= longest_body;
  const bool is_whole = fits && reader([&](const char* data, std::size_t size) {
                          fits = body.append(data, size).size() <= longest_body;
                          return fits;
                        });
  if (!fits) throw refusal(413, "limit", "A command sent to a link holds at most 64 KiB.");
  if (!is_whole) throw refusal(400, "bad-request", "The command did not arrive whole.");
  return body;
}

void write(const Reply& reply, httplib::Response& response) {
  response.status = reply.status;
  if (!reply.body.empty()) response.set_content(reply.body, std::string(reply.type));
  if (!reply.version.empty()) response.set_header("ETag", reply.version);
  if (reply.status == 429) response.set_header("Retry-After", "1");
  if (reply.is_kept) {
    response.headers.erase("Cache-Control");
    response.set_header("Cache-Control", "max-age=86400");
  }
}

}  // namespace

Reply refusal(int status, std::string_view code, std::string_view text) {
  const Refusal refused{.code = std::string(code), .text = std::string(text)};
  return {.status = status, .body = to_json(answer_from(refused)) + '\n'};
}

// A thread for each connection, and one message on each.
class Listener::Engine : public httplib::Server {
 public:
  explicit Engine(std::function<Reply(const Ask&)> answer) : answer_(std::move(answer)) {
    new_task_queue = [] { return new AtOnce; };
    set_tcp_nodelay(true);
    set_socket_options(keep_port_to_ourselves);
    set_read_timeout(patience);
    set_write_timeout(patience);
    set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
          "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"Referrer-Policy", "no-referrer"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      if (request.path.size() > longest_path) {
        write(refusal(414, "limit", "No address here is that long."), response);
      } else if (request.method == "POST") {
        return HandlerResponse::Unhandled;  // since only a route can read a body
      } else {
        write(reply_to(request, [] { return ""; }), response);
      }
      return HandlerResponse::Handled;
    });
    Post(".*", [this](const httplib::Request& request, httplib::Response& response,
                      const httplib::ContentReader& reader) {
      write(reply_to(request, [&] { return body_of(request, reader); }), response);
    });
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // An answer that is being worked out still goes.
  ~Engine() override {
    stop();
    if (acceptor_.joinable()) acceptor_.join();
    std::unique_lock lock(mutex_);
    for (const socket_t socket : open_) shutdown(socket, stop_reading);
    ended_.wait(lock, [this] { return open_.empty(); });
  }

  void start() {
    ::listen(svr_sock_, SOMAXCONN);  // the library's backlog is 5
    acceptor_ = std::thread([this] { listen_after_bind(); });
    while (!is_running()) std::this_thread::yield();  // until then, stop does nothing
  }

 private:
  [[nodiscard]] Reply reply_to(const httplib::Request& request,
                               std::function<std::string()> read_body) const {
    try {
      return answer_({.method = request.method,
                      .path = request.path,
                      .query = {request.params.begin(), request.params.end()},
                      .known_version = request.get_header_value("If-None-Match"),
                      .key = request.get_header_value("Idempotency-Key"),
                      .read_body = std::move(read_body)});
    } catch (const Reply& refused) {
      return refused;
    } catch (...) {  // the library would send the exception's text
      return refusal(500, "internal", "Adjutant failed at this. Nothing has changed.");
    }
  }

  // When the house is full the oldest goes, so those that only wait can keep nobody out.
  bool process_and_close_socket(socket_t socket) override {
    const std::scoped_lock lock(mutex_);
    if (open_.size() >= most_connections) {
      shutdown(open_.front(), stop_both);
      open_.splice(open_.end(), open_, open_.begin());
    }
    open_.push_back(socket);
    try {
      std::thread([this, socket] { serve(socket); }).detach();
    } catch (const std::system_error&) {
      open_.pop_back();
      httplib::detail::close_socket(socket);
    }
    return true;
  }

  void serve(socket_t socket) {
    Rationed stream(socket);
    bool is_closed = false;
    if (process_request(stream, true, is_closed, simplify)) stream.finish();
    const std::scoped_lock lock(mutex_);
    open_.remove(socket);
    httplib::detail::close_socket(socket);
    ended_.notify_all();
  }

  std::function<Reply(const Ask&)> answer_;
  std::thread acceptor_;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::list<socket_t> open_;  // oldest first
};

Listener::Listener(std::function<Reply(const Ask&)> answer)
    : engine_(std::make_unique<Engine>(std::move(answer))) {}

Listener::~Listener() = default;

std::optional<int> Listener::listen(const std::string& address, int port) {
  if (port == 0) {
    port = engine_->bind_to_any_port(address);
  } else if (!engine_->bind_to_port(address, port)) {
    port = -1;
  }
  if (port < 0) return std::nullopt;
  engine_->start();
  return port;
}

}  // namespace adjutant::web
