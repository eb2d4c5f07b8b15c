package clutch;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Loads the solution's classes anew for each game, so that their static fields start afresh. */
public class Harness {
    private static BufferedReader in;
    private static PrintStream out;
    private static Random chance;
    private static boolean drew;

    public static class Master {
        public int guess(String word) {
            say("guess " + Objects.requireNonNull(word, "master.guess takes a word, not null"));
            return Integer.parseInt(hear());
        }
    }

    /** The solution's own sources of chance are rewritten to these. */
    public static Random random() {
        if (!drew) say("random");
        drew = true;
        return new Random(chance.nextLong());
    }

    public static void shuffle(List<?> list, Random... given) {
        Collections.shuffle(list, given.length > 0 ? given[0] : random());
    }

    public static void main(String[] arguments) throws IOException {
        in = new BufferedReader(new FileReader("/dev/fd/" + System.getenv("CLUTCH_IN")));
        out = new PrintStream(new FileOutputStream("/dev/fd/" + System.getenv("CLUTCH_OUT")), true, "UTF-8");
        while (true) {
            String[] game = hear().split(" ");
            chance = new Random(Long.parseLong(game[0]));
            drew = false;
            try (URLClassLoader loader = freshLoader()) {
                play(loader.loadClass("Solution"), Arrays.copyOfRange(game, 1, game.length));
            } catch (ClassNotFoundException | NoSuchMethodException error) {
                say("lacks 0 The code needs a class Solution with findSecretWord(String[] words, Master master),"
                        + " and no Master of its own.");
            } catch (Throwable error) {
                report(error);
            }
            System.out.flush();
            if (Thread.activeCount() > 1) Runtime.getRuntime().halt(0);
            say("ready");
        }
    }

    private static URLClassLoader freshLoader() throws IOException {
        URL[] here = {new File(".").toURI().toURL()};
        return new URLClassLoader(here, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("clutch.") ? Class.forName(name) : super.findClass(name);
            }
        };
    }

    private static void play(Class<?> type, String[] words) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method method = type.getDeclaredMethod("findSecretWord", String[].class, Master.class);
        constructor.setAccessible(true);
        method.setAccessible(true);
        Object solution = constructor.newInstance();
        say("begin");
        method.invoke(solution, words, new Master());
        say("returned");
    }

    private static void report(Throwable error) {
        if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            report(error.getCause());
        } else if (error instanceof OutOfMemoryError) {
            say("memory");
        } else {
            int line = Arrays.stream(error.getStackTrace())
                    .filter(frame -> "Solution.java".equals(frame.getFileName()))
                    .mapToInt(StackTraceElement::getLineNumber)
                    .findFirst()
                    .orElse(0);
            say("error " + line + " " + error);
        }
    }

    private static void say(String line) {
        out.print(line.substring(0, Math.min(line.length(), 400)).replace('\n', ' ') + "\n");
    }

    private static String hear() {
        try {
            return Objects.requireNonNull(in.readLine());
        } catch (IOException | NullPointerException refereeHasGone) {
            Runtime.getRuntime().halt(0);
            return null;
        }
    }
}
