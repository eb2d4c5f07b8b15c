<?php
// Forks for each game, so that globals and static variables start afresh. Without pcntl it plays one game.

final class Master
{
    public static $in, $out;

    public function guess($word)
    {
        if (!is_string($word)) {
            throw new TypeError('$master->guess takes a word as a string, not ' . gettype($word));
        }
        clutch_say("guess $word");
        return (int) clutch_hear();
    }
}

function clutch_say($line)
{
    fwrite(Master::$out, strtr(substr($line, 0, 400), "\n", ' ') . "\n");
}

function clutch_hear()
{
    return rtrim(fgets(Master::$in) ?: exit());
}

// The command line switches off PHP's own, which takes no seed.
if (!function_exists('random_int')) {
    function random_int($least, $most)
    {
        return mt_rand($least, $most);
    }
}

function clutch_report($error)
{
    $places = [['file' => $error->getFile(), 'line' => $error->getLine()], ...$error->getTrace()];
    $own = array_filter($places, fn($place) => basename($place['file'] ?? '') === 'solution.php');
    $line = reset($own)['line'] ?? 0;
    $text = get_class($error) . ': ' . $error->getMessage();
    if (preg_match('/undefined function (mb_|gmp_|bc|ctype_)/', $text)) {
        clutch_say("lacks $line $text. This PHP lacks the extension that has it.");
    } else {
        clutch_say("error $line $text");
    }
}

/** Runs however the game ends, even by a fatal error, which cannot be caught. */
function clutch_finish($firstDraw)
{
    ini_set('memory_limit', '-1');
    if (mt_rand() !== $firstDraw) clutch_say('random');
    $error = error_get_last();
    if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR)) {
        $isMemory = strpos($error['message'], 'Allowed memory') === 0;
        clutch_say($isMemory ? 'memory' : "error {$error['line']} {$error['message']}");
    }
}

function clutch_play($seed, $words)
{
    mt_srand($seed);
    register_shutdown_function('clutch_finish', mt_rand());
    mt_srand($seed);
    $entry = class_exists('Solution') ? [new Solution(), 'findSecretWord'] : 'findSecretWord';
    if (!is_callable($entry)) {
        return clutch_say('lacks 0 The code needs a class Solution with findSecretWord($words, $master).');
    }
    clutch_say('begin');
    $entry($words, new Master());
    clutch_say('returned');
}

Master::$in = fopen('php://fd/' . getenv('CLUTCH_IN'), 'r');
Master::$out = fopen('php://fd/' . getenv('CLUTCH_OUT'), 'w');
while (true) {
    $clutchGame = explode(' ', clutch_hear());
    if (!function_exists('pcntl_fork') || pcntl_fork() <= 0) break;
    pcntl_wait($clutchStatus);
    if (pcntl_wifsignaled($clutchStatus)) exit(128 + pcntl_wtermsig($clutchStatus));
    clutch_say('ready');
}
try {
    // Here, outside any function, the solution's variables are global as it expects.
    require 'solution.php';
    clutch_play((int) $clutchGame[0], array_slice($clutchGame, 1));
} catch (Throwable $error) {
    clutch_report($error);
}
