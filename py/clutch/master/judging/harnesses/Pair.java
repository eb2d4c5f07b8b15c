package javafx.util;

/** LeetCode supplies this class, which no longer comes with Java. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
