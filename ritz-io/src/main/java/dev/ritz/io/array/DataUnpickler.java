package dev.ritz.io.array;

import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import net.razorvine.pickle.Opcodes;
import net.razorvine.pickle.PickleException;
import net.razorvine.pickle.PickleUtils;
import net.razorvine.pickle.Unpickler;

/**
 * Reads a pickle as data. A class or function that it names is never looked up: it becomes a {@link PythonObject},
 * which only records its arguments and state. The library's own constructors are out of reach.
 */
final class DataUnpickler extends Unpickler {
    private final Place place;

    private DataUnpickler(Place place) {
        this.place = place;
    }

    /** The next pickle in the bytes. */
    static Object next(ByteArrayInputStream bytes, Place place) throws IOException {
        try {
            return new DataUnpickler(place).load(bytes);
        } catch (PickleException
                | ClassCastException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | NullPointerException e) {
            // The library checks little, and fails in its own ways on a damaged file.
            throw place.bad("this is not a pickle of arrays, or it is damaged", e);
        } catch (IOException e) {
            throw place.bad("the file is cut short", e);
        }
    }

    @Override
    protected Object dispatch(short opcode) throws IOException {
        switch (opcode) {
            case Opcodes.GLOBAL -> stack.add(named(PickleUtils.readline(input), PickleUtils.readline(input)));
            case Opcodes.STACK_GLOBAL -> {
                String name = (String) stack.pop();
                stack.add(named((String) stack.pop(), name));
            }
            case Opcodes.REDUCE, Opcodes.NEWOBJ -> {
                Object[] arguments = (Object[]) stack.pop();
                stack.add(((PythonObject) stack.pop()).call(arguments));
            }
            case Opcodes.BUILD -> {
                Object state = stack.pop();
                ((PythonObject) stack.peek()).setState(state);
            }
            default -> {
                check(opcode);
                return super.dispatch(opcode);
            }
        }
        return NO_RETURN_VALUE;
    }

    @Override
    protected Object persistentLoad(Object id) {
        return new PythonObject(PythonObject.STORAGE, (Object[]) id, place);
    }

    private PythonObject named(String module, String name) {
        if (!PythonObject.isKnown(module, name)) {
            throw place.bad("the pickle asks for " + Phrases.quote(module + "." + name)
                    + ", and only arrays, lists and dicts are read; nothing in it was run");
        }
        return new PythonObject(name, new Object[0], place);
    }

    private void check(short opcode) throws IOException {
        switch (opcode) {
            case Opcodes.BINSTRING, Opcodes.BINUNICODE, Opcodes.BINBYTES -> requireBytes(Integer.BYTES);
            case Opcodes.BINUNICODE8, Opcodes.BINBYTES8, Opcodes.BYTEARRAY8 -> requireBytes(Long.BYTES);
            case Opcodes.SETITEM -> {
                Object value = stack.pop();
                requirePlainKey(stack.peek());
                stack.add(value);
            }
            case Opcodes.SETITEMS, Opcodes.DICT -> {
                List<Object> items = stack.pop_all_since_marker();
                for (int key = 0; key < items.size(); key += 2) {
                    requirePlainKey(items.get(key));
                }
                stack.add_mark();
                items.forEach(stack::add);
            }
            case Opcodes.INST,
                    Opcodes.OBJ,
                    Opcodes.NEWOBJ_EX,
                    Opcodes.ADDITEMS,
                    Opcodes.FROZENSET,
                    Opcodes.LONG4,
                    Opcodes.LONG -> throw new PickleException("No array needs the opcode " + opcode);
            default -> {}
        }
    }

    /** The library would allocate whatever length the file declares. */
    private void requireBytes(int lengthSize) throws IOException {
        input.mark(lengthSize);
        long length = Npy.readLength(input, lengthSize);
        if (length < 0 || length > input.available()) {
            throw new EOFException();
        }
        input.reset();
    }

    /** Hashing a list that holds itself would never end. */
    private static void requirePlainKey(Object key) {
        if (!(key instanceof String || key instanceof Number)) {
            throw new PickleException("A key is neither text nor a number");
        }
    }
}
