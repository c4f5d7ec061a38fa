package dev.ritz.support;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable array without end, whose entries start as null. A copy with one entry changed shares all pages but one. */
public final class PagedArray<T> {
    private static final int PAGE_BITS = 8;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Object[][] pages;

    public PagedArray() {
        this(new Object[0][]);
    }

    private PagedArray(Object[][] pages) {
        this.pages = pages;
    }

    @SuppressWarnings("unchecked") // Only with puts entries in.
    public @Nullable T get(int index) {
        int page = index >>> PAGE_BITS;
        Object[] entries = page < pages.length ? pages[page] : null;
        return entries == null ? null : (T) entries[index & (PAGE - 1)];
    }

    public PagedArray<T> with(int index, T value) {
        int page = index >>> PAGE_BITS;
        Object[][] copy = Arrays.copyOf(pages, Math.max(pages.length, page + 1));
        copy[page] = copy[page] == null ? new Object[PAGE] : copy[page].clone();
        copy[page][index & (PAGE - 1)] = value;
        return new PagedArray<>(copy);
    }

    /** The entries that are set, in order. */
    public Stream<T> stream() {
        return IntStream.range(0, pages.length)
                .filter(page -> pages[page] != null)
                .flatMap(page -> IntStream.range(page * PAGE, (page + 1) * PAGE))
                .boxed()
                .flatMap(index -> Stream.ofNullable(get(index)));
    }
}
