package dev.rollbook.web.http;

import dev.rollbook.engine.Rejection;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** A request whose body has been read whole, up to the limit, whether or not it declared its length. */
final class BoundedRequest extends HttpServletRequestWrapper {
    private static final int MAX_BYTES = 1 << 20;

    private final ByteArrayInputStream body;

    BoundedRequest(HttpServletRequest request) throws IOException {
        super(request);
        checkSize(request.getContentLengthLong());
        body = new ByteArrayInputStream(request.getInputStream().readNBytes(MAX_BYTES + 1));
        checkSize(body.available());
    }

    @Override
    public ServletInputStream getInputStream() {
        return new ServletInputStream() {
            @Override
            public int read() {
                return body.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return body.read(buffer, offset, length);
            }

            @Override
            public boolean isFinished() {
                return body.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("The body has been read");
            }
        };
    }

    private static void checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Rejection("request.too-large", MAX_BYTES >> 20);
        }
    }
}
