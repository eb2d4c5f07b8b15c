// Plays one game in each process. The compiler's command line includes the standard headers.
#include <unistd.h>

namespace clutch {
struct Referee {
    FILE* in = fdopen(atoi(getenv("CLUTCH_IN")), "r");
    int out = atoi(getenv("CLUTCH_OUT"));
    std::vector<std::string> words;
    std::mt19937 chance;
    bool drew = false;

    Referee() {
        std::istringstream game(hear());
        unsigned seed;
        game >> seed;
        chance.seed(seed);
        for (std::string word; game >> word;) words.push_back(word);
    }

    std::string hear() {
        std::string line;
        for (int letter; (letter = fgetc(in)) != '\n'; line += letter)
            if (letter == EOF) _exit(0);
        return line;
    }

    void say(std::string line) {
        line = line.substr(0, 400);
        std::replace(line.begin(), line.end(), '\n', ' ');
        line += '\n';
        if (write(out, line.data(), line.size()) < 0) _exit(0);
    }

    unsigned draw() {
        if (!std::exchange(drew, true)) say("random");
        return chance();
    }
};

// Made on first use, since the solution's globals may draw random numbers before main begins.
Referee& referee() {
    static Referee one;
    return one;
}

// Code seeds itself from a clock, so the clocks start where the game's seed says, and then keep time.
std::chrono::microseconds clock() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const long long microseconds = now.tv_sec * 1000000LL + now.tv_nsec / 1000;
    static const long long shift = referee().draw() * 1000LL - microseconds;
    return std::chrono::microseconds(microseconds + shift);
}

template <class Solution, class Master>
void play() {
    setvbuf(stdout, nullptr, _IONBF, 0);
    try {
        Solution* solution = new Solution();
        Master master;
        referee().say("begin");
        solution->findSecretWord(referee().words, master);
        referee().say("returned");
    } catch (const std::bad_alloc&) {
        referee().say("memory");
    } catch (const std::exception& error) {
        referee().say(std::string("error 0 It threw an exception: ") + error.what());
    }
    std::cout.flush();
}
}  // namespace clutch

// These take the place of the library's own.
extern "C" int rand() { return clutch::referee().draw() % RAND_MAX; }
extern "C" long random() { return rand(); }
extern "C" void srand(unsigned seed) { clutch::referee().chance.seed(seed); }
extern "C" time_t time(time_t* kept) {
    time_t now = clutch::clock().count() / 1000000;
    return kept ? *kept = now : now;
}
namespace std {
chrono::steady_clock::time_point chrono::steady_clock::now() noexcept { return time_point(clutch::clock()); }
chrono::system_clock::time_point chrono::system_clock::now() noexcept { return time_point(clutch::clock()); }
struct seeded_device : mt19937 {
    seeded_device() : mt19937(clutch::referee().draw()) {}
};
}  // namespace std
#define random_device seeded_device

class Master {
   public:
    int guess(std::string word) {
        clutch::referee().say("guess " + word);
        return std::stoi(clutch::referee().hear());
    }
};

using namespace std;
#include "solution.cpp"

// Not `int`, which solutions sometimes define as `long long`.
signed main() { clutch::play<Solution, Master>(); }
