package dev.rollbook.doors.web.limits;

import dev.rollbook.engine.Rejection;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.springframework.http.HttpHeaders;

/** A request's body, gathered as it arrives. No method waits for the client. */
final class Body {
    private static final int MAX_BYTES = 1 << 20;
    private static final int CHUNK_BYTES = 8 << 10;

    private final HttpServletRequest request;
    private final LongConsumer reserve;
    private ByteArrayOutputStream gathered = new ByteArrayOutputStream(0);
    private boolean whole;

    /** {@code reserve} is asked for the memory that a large body needs, and may refuse it. */
    Body(HttpServletRequest request, LongConsumer reserve) {
        this.request = request;
        this.reserve = reserve;
        this.whole = request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    /** Takes a body that came together with its headers, as most do. */
    void begin() throws IOException {
        long promised = request.getContentLengthLong();
        if (promised > 0) {
            makeRoom(promised);
            gathered = new ByteArrayOutputStream((int) promised);
            ServletInputStream in = request.getInputStream();
            byte[] chunk = new byte[(int) Math.min(promised, CHUNK_BYTES)];
            // Tomcat tells only that something has arrived, and not how much.
            while (gathered.size() < promised && in.available() > 0) {
                gathered.write(chunk, 0, Math.max(0, in.read(chunk)));
            }
            whole = gathered.size() == promised;
        }
    }

    /** For a read listener: takes what has arrived. */
    void gather() throws IOException {
        ServletInputStream in = request.getInputStream();
        byte[] chunk = new byte[CHUNK_BYTES];
        while (!in.isFinished() && in.isReady()) {
            int count = Math.max(0, in.read(chunk));
            makeRoom((long) gathered.size() + count);
            gathered.write(chunk, 0, count);
        }
    }

    /** For a read listener: drops what has arrived. */
    void discard() throws IOException {
        ServletInputStream in = request.getInputStream();
        byte[] chunk = new byte[CHUNK_BYTES];
        boolean more = true;
        while (more && !in.isFinished() && in.isReady()) {
            more = in.read(chunk) >= 0;
        }
    }

    void markWhole() {
        whole = true;
    }

    boolean isWhole() {
        return whole;
    }

    /** Hands over what was gathered, and keeps no copy. */
    byte[] take() {
        byte[] bytes = gathered.toByteArray();
        gathered = new ByteArrayOutputStream(0);
        return bytes;
    }

    private void makeRoom(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Rejection("request.too-large", MAX_BYTES >> 20);
        }
        // A move is far smaller than this, so large uploads can never keep one out.
        if (bytes > CHUNK_BYTES) {
            reserve.accept(bytes);
        }
    }
}
